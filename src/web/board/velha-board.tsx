import { lineName, placeName } from '../../app/labels.ts';
import type { Seat } from '../../core/game.ts';
import { type Cell, hasNumpad, numpadKey, placeOf, type Size } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import type { VelhaView } from '../../games/velha/rules.ts';
import { markOf } from '../../text/common.ts';
import { webText } from '../../text/web.ts';
import { useLang } from '../state/settings.ts';
import { boardCell } from './cell.ts';
import { type BoardProps, Grid, GridCell } from './grid.tsx';
import { Mark } from './mark.tsx';

interface SquareProps {
  cell: Cell;
  label: string;
  look: string;
  cursor: boolean;
  off: boolean;
  seat: Seat | null;
  digit: number | null;
  /** Its place in a win that is played out, from 1; else 0. */
  order: number;
  number: number | undefined;
}

const Square = boardCell(({ seat, digit, order, ...props }: SquareProps) => (
  <GridCell {...props}>
    {order > 0 ? (
      <span class="order" data-tone={seat} data-order={order} />
    ) : seat === null ? (
      digit && <span class="digit" data-digit={digit} />
    ) : (
      <Mark seat={seat} />
    )}
  </GridCell>
));

const chalkLines = ({ rows, cols }: Size): string =>
  [
    ...range(cols - 1).map((n) => `M${n + 1} .1V${rows - 0.1}`),
    ...range(rows - 1).map((n) => `M.1 ${n + 1}H${cols - 0.1}`),
  ].join('');

/** From a little before the first mark of the winning line to a little after the last. */
function strokeThrough(view: VelhaView): string | undefined {
  const [first, last] = [view.run[0], view.run.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const [a, b] = [placeOf(first, view), placeOf(last, view)];
  const [x, y] = [0.3 * Math.sign(b.col - a.col), 0.3 * Math.sign(b.row - a.row)];
  return `M${a.col - 0.5 - x} ${a.row - 0.5 - y}L${b.col - 0.5 + x} ${b.row - 0.5 + y}`;
}

export function LineGoal({ view, isForChild }: { view: VelhaView; isForChild: boolean }) {
  const lang = useLang();
  return hasNumpad(view) ? null : (
    <span class="goal">
      {isForChild && range(view.line).map((n) => <Mark key={n} seat={0} />)}
      {lineName(view.line, view.exact, lang)}
    </span>
  );
}

interface Props extends BoardProps {
  view: VelhaView;
  /** Cells that were tried in vain. */
  tried?: readonly Cell[];
}

export function VelhaBoard(props: Props) {
  const { view, cursor, suggested, chosen = null, onPress } = props;
  const lang = useLang();
  const stroke = strokeThrough(view);

  const squares = view.marks.map((seat, cell) => {
    const isTried = props.tried?.includes(cell) ?? false;
    const look = [
      isTried && 'tried',
      'square',
      cell === view.last && !stroke && 'last',
      cell === chosen && 'chosen',
      cell === view.asking?.cell && 'pressed',

      stroke && !view.run.includes(cell) && 'beaten',
      suggested.includes(cell) && 'suggested',
      props.faulted?.includes(cell) && 'faulted',
    ];
    return (
      <Square
        key={cell}
        cell={cell}
        label={`${seat === null ? webText[lang][isTried ? 'tried' : 'free'] : markOf(seat)}; ${placeName(cell, view, lang)}`}
        look={look.filter(Boolean).join(' ')}
        cursor={cell === cursor}
        off={seat !== null || isTried || view.outcome !== null}
        order={(props.imagined?.indexOf(cell) ?? -1) + 1}
        seat={cell === chosen ? view.turn : seat}
        digit={
          hasNumpad(view) && onPress && !view.outcome && !props.called && !isTried
            ? numpadKey(cell)
            : null
        }
        number={
          props.called && seat === null && !view.outcome
            ? hasNumpad(view)
              ? numpadKey(cell)
              : cell + 1
            : undefined
        }
      />
    );
  });

  const aim = chosen === null ? null : placeOf(chosen, view);
  const overlay = (
    <svg class="chalk" viewBox={`0 0 ${view.cols} ${view.rows}`} aria-hidden="true">
      <path class="lines" d={chalkLines(view)} />
      {aim && (
        <path class="aim" d={`M${aim.col - 0.5} 0V${view.rows}M0 ${aim.row - 0.5}H${view.cols}`} />
      )}
      {stroke && <path class="stroke" pathLength={1} d={stroke} />}
    </svg>
  );
  return (
    <Grid
      kind={view.marks.length > 49 ? 'velha large' : 'velha'}
      size={view}
      cells={squares}
      overlay={overlay}
      numbered={props.numbered}
      repeats={chosen !== null}
      onPress={onPress}
    />
  );
}
