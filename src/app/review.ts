import type { Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import type { GameEvent } from '../games/registry.ts';
import type { VelhaSlip } from '../games/velha/rules.ts';
import { isComputer } from '../match/record.ts';
import type { Review, ReviewStep } from '../match/review.ts';
import { reviewText } from '../text/review.ts';
import { isOpen, playedIn, puzzleIn } from './activities.ts';
import { spokenFace } from './faces.ts';
import { placeName, playerName } from './labels.ts';
import { narrate, outcomeLine } from './narration.ts';

/** The cells that a step's move picked. */
export const playedCells = ({ events }: ReviewStep): Cell[] =>
  events.flatMap((event) => ('cell' in event ? event.cell : []));

export const moverOf = ({ events }: ReviewStep): Seat | null => events.at(-1)?.seat ?? null;

/** What was played at a step. Empty for the first, which is the empty board. */
export function moveLine({ view, events }: ReviewStep, { record }: Review, lang: Lang): string {
  const { players } = record;
  const [first, second] = events.filter((event) => event.type === 'flip');
  const said = (event: GameEvent) => {
    if (event.type === 'ask') return [];
    if (event.type === 'answer')
      return reviewText[lang].answered(
        playerName(players[event.seat], lang),
        spokenFace(event.prompt, lang),
        spokenFace(event.given, lang),
      );
    if (event.type !== 'flip' || !first || !second) return narrate(event, { view, players }, lang);
    if (event === first) return [];
    const name = playerName(players[event.seat], lang);
    return reviewText[lang][isOpen(view) ? 'chose' : 'turned'](
      name,
      spokenFace(first.face, lang),
      spokenFace(second.face, lang),
    );
  };
  return events.flatMap(said).join(' ');
}

/** Nothing "escaped" or "was lost" for someone who went on to win. */
function velhaVerdict({ kind, gaveWin, decisive }: VelhaSlip, won: boolean, lang: Lang): string[] {
  const t = reviewText[lang];
  if (decisive) return [kind === 'lost-win' ? t.lostBoth : t.lostMatch];
  return [
    ...(kind === 'lost-win' ? [won ? t.hadWin : t.lostWin] : []),
    ...(gaveWin ? [t.gaveChance] : []),
  ];
}

/** The coach's word on a step. Empty when it has none. */
export function slipLine(step: ReviewStep, { final }: Review, lang: Lang): string {
  const { slip, view } = step;
  const t = reviewText[lang];
  const place = (cell: Cell) => placeName(cell, view, lang);
  if (!slip) return '';
  if ('proven' in slip)
    return [
      ...velhaVerdict(slip, final.outcome?.winner === moverOf(step), lang),
      t.better(place(slip.better)),
      ...(slip.proven
        ? []
        : [step.chance === 0 || step.chance === 1 ? t.betterUnproven : t.estimate]),
    ].join(' ');
  if (slip.kind === 'wrong-answer')
    return t['wrong-mate'](spokenFace(slip.prompt, lang), spokenFace(slip.right, lang));
  if (slip.kind === 'nothing-new') return t[slip.kind](place(slip.better[0]));
  const [a, b] = slip.better;
  const face = (cell: Cell) => spokenFace((view.game === 'memory' && view.faces[cell]) || '', lang);
  if (slip.kind === 'wrong-mate') return t[slip.kind](face(a), face(b));
  return slip.kind === 'forgot-pair' ? t[slip.kind](place(a), place(b)) : t[slip.kind](place(b));
}

/** How the match ended, and the coach's word on all of it. */
export function verdictLines(
  { record, steps, final, perfectRecall }: Review,
  lang: Lang,
): string[] {
  const t = reviewText[lang];
  const outcome = outcomeLine(
    { view: final, players: record.players, ending: record.ending },
    lang,
  );
  const wrong = steps.flatMap(({ events }) => events.filter(({ type }) => type === 'miss'));
  if (puzzleIn(final)) return record.ending ? [t.unsolved] : [outcome, t.wrongCells(wrong.length)];
  const isComputers = (step: ReviewStep) =>
    step.slip?.kind === 'wrong-answer' && isComputer(record, moverOf(step) ?? 0);
  const slips = steps.flatMap((step, move) => (step.slip && !isComputers(step) ? move : []));
  if (final.game === 'velha' || perfectRecall === null)
    return [
      outcome,
      slips.length > 0
        ? t.slipsAt(slips.map(String))
        : playedIn(final) === 'velha'
          ? t.noSlips
          : t.noMisses,
    ];
  const { players } = record;
  const misses = steps.filter(({ events }) =>
    events.some((event) => event.type === 'pair' && !event.ok),
  );
  const counts = players.flatMap((player, seat) => {
    const own = misses.filter((step) => moverOf(step) === seat);
    const count = t.outOf(own.filter(({ slip }) => slip).length, own.length);
    if (player.kind === 'computer') return [];
    return players.length > 1 ? `${playerName(player, lang)}, ${count}` : count;
  });
  return [
    outcome,
    t.recall(final.moves, perfectRecall),
    misses.length > 0 ? t.avoidable(counts.join('; ')) : t.noMisses,
  ];
}
