import { type Making, mayHavePictures, PAIR_KINDS } from '../../../decks/words/kinds.ts';
import { wordsText } from '../../../text/web-words.ts';
import { useLang } from '../../state/settings.ts';
import { Choice, Switch } from '../../ui/fields.tsx';

interface Props {
  making: Making;
  /** Whether the words may also stay as they are. */
  isOptional?: boolean;
  onChange(making: Making): void;
}

/** The kind of pair that single words make. */
export function KindFields({ making: { make, pictures }, isOptional, onChange }: Props) {
  const t = wordsText[useLang()];
  const kinds = PAIR_KINDS.map((value) => ({ value, label: t.kinds[value] }));
  return (
    <div class="kinds">
      <Choice<string>
        legend={t.kind}
        options={isOptional ? [{ value: '', label: t.asTyped }, ...kinds] : kinds}
        value={make ?? ''}
        onChange={(value) =>
          onChange({
            make: PAIR_KINDS.find((kind) => kind === value),
            // A written word would give its own start away.
            pictures: value.startsWith('first-') || undefined,
          })
        }
      />
      {make && mayHavePictures(make) && (
        <Switch
          label={t.pictures}
          isOn={pictures === true}
          onChange={(isOn) => onChange({ make, pictures: isOn || undefined })}
        />
      )}
    </div>
  );
}
