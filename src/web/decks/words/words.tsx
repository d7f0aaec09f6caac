import { useEffect, useState } from 'preact/hooks';
import { hasOneAnswer } from '../../../app/deck-remarks.ts';
import { hasSmallLetters } from '../../../decks/capitals.ts';
import { asName } from '../../../decks/edits.ts';
import { cardsOf, type DeckTable, toPlay } from '../../../decks/table.ts';
import { MIN_PRACTICE_PAIRS } from '../../../games/memory/sizes.ts';
import { keepOnce } from '../../../library/decks.ts';
import { deckText } from '../../../text/deck-commands.ts';
import { setUpText } from '../../../text/set-up.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { wordsText } from '../../../text/web-words.ts';
import { newId } from '../../host/host.ts';
import { loadLibrary } from '../../media/art.tsx';
import { go, keepHere, keptHere, pathTo } from '../../state/route.ts';
import { remember, settings } from '../../state/settings.ts';
import { useSignal } from '../../state/signal.ts';
import { Button } from '../../ui/button.tsx';
import { Problem, Switch } from '../../ui/fields.tsx';
import { notify } from '../../ui/notices.tsx';
import { Page } from '../../ui/page.tsx';
import { changeDecks } from '../keep-deck.ts';
import { NameField } from '../name-field.tsx';
import { FIRST_CHOICES, type PairChoices, usePairMaker } from './pair-maker.tsx';
import { useWordPicker, type WordChoices } from './word-picker.tsx';

interface Lesson {
  words: WordChoices;
  pairs: PairChoices;
  /** Empty for the usual one. */
  name: string;
}

const BLANK: Lesson = {
  words: { topics: [], ticks: {}, typed: '' },
  pairs: FIRST_CHOICES,
  name: '',
};

/** From what a literacy class is learning to a deck. Back finds the choices as they were left. */
export function WordsScreen() {
  const { lang, choices } = useSignal(settings);
  const t = wordsText[lang];
  const [lesson, setLesson] = useState(keptHere<Lesson>() ?? BLANK);
  const change = (part: Partial<Lesson>) => setLesson({ ...lesson, ...part });
  useEffect(() => keepHere(lesson), [lesson]);
  useEffect(() => void loadLibrary(), []);

  // Brazilian children learn to read in capitals.
  const capitals = (choices['words.capitals'] ?? `${lang === 'pt'}`) === 'true';
  const picker = useWordPicker(lesson.words, (words) => change({ words }));
  const maker = usePairMaker(picker.words, lesson.pairs, (pairs) => change({ pairs }), capitals);
  const [{ pairs }, { make = 'picture-word' }] = [maker, lesson.pairs];
  const usualName = asName(
    make === 'picture-word' ? picker.name : `${picker.name}: ${t.kinds[make].toLowerCase()}`,
  );
  const problem =
    maker.problem ??
    (pairs.length < MIN_PRACTICE_PAIRS
      ? t.tooFew[make === 'rhymes' && lesson.words.by === 'rhyme' ? make : 'any']
      : hasOneAnswer(pairs)
        ? `${deckText[lang].oneAnswer(pairs[0]?.[1] ?? '')} ${t.otherStarts}`
        : '');

  /** It plays and prints even where it cannot be saved. */
  async function saveAndOpen(screen: string): Promise<void> {
    keepHere(lesson);
    let table: DeckTable = {
      ...{ id: newId(), name: lesson.name || usualName, folder: '', capitals },
      cards: cardsOf({ pairs }, newId),
    };
    const open = () => go(pathTo(screen), toPlay(table));
    const isKept = await changeDecks(function* (shelves) {
      table = yield* keepOnce(shelves, table);
      return deckText[lang].saved(table.name, toPlay(table).pairs.length);
    }, open);
    if (isKept) return;
    open();
    notify(t.notKept, true);
  }

  return (
    <Page title={t.title} kind="lesson">
      {picker.fields}
      {picker.words.length > 0 && (
        <>
          {maker.fields}
          {hasSmallLetters({ name: '', pairs }) && (
            <Switch
              label={setUpText[lang].aids.capitals}
              isOn={capitals}
              onChange={(isOn) => remember('words.capitals', isOn)}
            />
          )}
          <NameField
            label={webDecksText[lang].name}
            placeholder={usualName}
            value={lesson.name}
            onName={(name) => change({ name })}
          />
          <div class="start">
            <Problem text={problem} />
            <div class="actions even">
              <Button
                icon="print"
                label={t.saveAndPrint}
                off={problem !== ''}
                onPress={() => saveAndOpen('print')}
              />
              <Button
                look="primary"
                icon="play"
                label={t.saveAndPlay}
                off={problem !== ''}
                onPress={() => saveAndOpen('memory')}
              />
            </div>
          </div>
        </>
      )}
    </Page>
  );
}
