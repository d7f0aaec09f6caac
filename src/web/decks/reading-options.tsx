import { webDecksText } from '../../text/web-decks.ts';
import { useLang } from '../state/settings.ts';
import { Choice, Field } from '../ui/fields.tsx';
import { columnsIn, type Reading } from './use-draft.ts';

interface Props {
  reading: Reading;
  /** The one in use comes first. */
  sheets: string[];
  onChange(reading: Reading): void;
}

/** For the lists that the reader guesses wrong. */
export function ReadingOptions({ reading, sheets, onChange }: Props) {
  const t = webDecksText[useLang()];
  const { header, columns } = reading;
  return (
    <>
      {sheets[0] !== undefined && (
        <Choice
          legend={t.sheet}
          options={[...sheets].sort().map((sheet) => ({ value: sheet, label: sheet }))}
          value={reading.sheet ?? sheets[0]}
          onChange={(sheet) => onChange({ ...reading, sheet })}
        />
      )}
      <details>
        <summary>{t.reading}</summary>
        <div class="stack">
          <Choice
            legend={t.firstLine}
            options={(['guess', 'yes', 'no'] as const).map((value) => ({
              value,
              label: t.header[value],
            }))}
            value={header}
            onChange={(value) => onChange({ ...reading, header: value })}
          />
          <Field
            label={t.columns}
            value={columns}
            onType={(value) => onChange({ ...reading, columns: value })}
          />
          {columns.trim() && !columnsIn(columns) && <p class="note">{t.badColumns}</p>}
        </div>
      </details>
    </>
  );
}
