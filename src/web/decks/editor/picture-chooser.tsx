import { useEffect, useState } from 'preact/hooks';
import { allPictures, THEMES, type Theme } from '../../../decks/pictures/library.ts';
import { picturesStarting, searchPictures } from '../../../decks/pictures/search.ts';
import { webCardsText } from '../../../text/web-cards.ts';
import { Art, loadLibrary } from '../../media/art.tsx';
import { useLang } from '../../state/settings.ts';
import { Field, Select } from '../../ui/fields.tsx';

const MOST_FOUND = 120;

/** The library, by a search or by theme. `word` is what to search for first, if anything is called that. */
export function PictureChooser({ word, onChoose }: { word: string; onChoose(face: string): void }) {
  const lang = useLang();
  const t = webCardsText[lang];
  const [typed, setTyped] = useState(() =>
    word && searchPictures(word, lang).length > 0 ? word : '',
  );
  const [theme, setTheme] = useState<Theme>('animals');
  useEffect(() => void loadLibrary(), []);
  const found = typed.trim()
    ? searchPictures(typed, lang)
    : allPictures().filter((each) => each.theme === theme);
  const shown = found.length > 0 ? found : picturesStarting(typed, lang).slice(0, MOST_FOUND);
  return (
    <>
      <div class="sides">
        <Field label={t.search} value={typed} onType={setTyped} />
        <Select
          label={t.theme}
          options={[
            ...(typed.trim() ? [{ value: '', label: t.anyTheme }] : []),
            ...THEMES.map((value) => ({ value, label: t.themes[value] })),
          ]}
          value={typed.trim() ? '' : theme}
          onChange={(value) => {
            setTyped('');
            setTheme(value as Theme);
          }}
        />
      </div>
      <p class="note" role="status">
        {found.length === 0 && (shown.length > 0 ? t.onlyStarting : t.nothingFound)}
      </p>
      <div class="gallery">
        {shown.map(({ face, names }) => (
          <button key={face} type="button" onClick={() => onChoose(face)}>
            <Art face={face} />
            <small>{names[lang][0]}</small>
          </button>
        ))}
      </div>
    </>
  );
}
