import { withItem } from '../../../core/lists.ts';
import type { Column, ReadDeck, Reading } from '../../../decks/read/types.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { useLang } from '../../state/settings.ts';
import { Choice, Field, Select } from '../../ui/fields.tsx';

interface Props {
  reading: Reading;
  columns: ReadDeck['columns'] | undefined;
  onChange(reading: Reading): void;
}

function ColumnPickers({ reading, columns, onChange }: Props & { columns: ReadDeck['columns'] }) {
  const t = webDecksText[useLang()];
  const used = reading.columns ?? columns.used;
  const labelOf = ({ column, name, firstCells }: Column) =>
    `${name || t.column(column)}: ${firstCells.join(', ')}`;
  const options = columns.all.map((each) => ({ value: `${each.column}`, label: labelOf(each) }));
  return (
    <div class="sides">
      {t.sideColumns.map((label, side) => (
        <Select
          key={label}
          label={label}
          options={options}
          value={`${used[side]}`}
          onChange={(column) =>
            onChange({
              ...reading,
              columns: withItem(used, side, Number(column)) as [number, number],
            })
          }
        />
      ))}
    </div>
  );
}

const HEADERS = { guess: undefined, yes: true, no: false };

/** For the lists that the reader guesses wrong. */
export function ReadingOptions({ reading, columns, onChange }: Props) {
  const t = webDecksText[useLang()];
  const separator = reading.separator === 'space' ? ' ' : (reading.separator ?? '');
  const count = columns?.all.length ?? 0;
  const pickers = columns && <ColumnPickers {...{ reading, columns, onChange }} />;
  const headers = ['guess', 'yes', 'no'] as const;
  return (
    <>
      {count > 2 && pickers}
      <details>
        <summary>{t.reading}</summary>
        <div class="stack">
          <Choice
            legend={t.firstLine}
            options={headers.map((value) => ({ value, label: t.header[value] }))}
            value={headers.find((each) => HEADERS[each] === reading.header) ?? 'guess'}
            onChange={(value) => onChange({ ...reading, header: HEADERS[value] })}
          />
          <Field
            label={t.separator}
            placeholder={t.header.guess}
            maxLength={20}
            value={/^[a-z]{3,}$/.test(separator) ? '' : separator}
            onType={(mark) =>
              onChange({
                header: reading.header,
                separator: mark.trim() || (mark ? 'space' : undefined),
              })
            }
          />
          {count === 2 && pickers}
        </div>
      </details>
    </>
  );
}
