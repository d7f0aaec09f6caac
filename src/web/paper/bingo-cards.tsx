import { useLayoutEffect, useMemo } from 'preact/hooks';
import { presentIn } from '../../classes/roster.ts';
import { MOST_PUPILS } from '../../classes/work.ts';
import { chunks, range } from '../../core/lists.ts';
import { mediaShown } from '../../core/media.ts';
import { listClasses } from '../../library/classes.ts';
import {
  type Bingo,
  bingoParts,
  callsFor,
  cardsOf,
  dealBingo,
  drawOf,
  ENOUGH_ANSWERS,
  FEWEST_CALLS,
  possibleCards,
  repeatsAmong,
  shapeOf,
  squaresOf,
} from '../../paper/bingo.ts';
import { evenParts, together } from '../../paper/deck.ts';
import { anyWider, BODY, sizeToFit } from '../../paper/measure.ts';
import { paperText } from '../../text/paper.ts';
import { useLibrary } from '../state/library.ts';
import { go, pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Button } from '../ui/button.tsx';
import { Problem, Select } from '../ui/fields.tsx';
import { PrintButton } from '../ui/print-button.tsx';
import { type KeptBingo, keepBingo, keptBingos } from './kept-bingos.ts';
import { Box, Leaf, NameAndDate } from './leaf.tsx';
import { deckKey, Option, Paper, PartField, type Printing, partIn } from './options.tsx';

const USUAL_CARDS = 32;

/** Words that a quarter of a page would make too small get half of one. */
const cardsToAPage = (bingo: Bingo) =>
  anyWider(squaresOf(bingo), shapeOf(bingo).cols > 2 ? 6.5 : 10) ? 2 : 4;

function CardPages({ bingo, cards, names }: { bingo: Bingo; cards: string[][]; names: string[] }) {
  const t = paperText[useLang()];
  const [{ rows, cols }, perPage] = [shapeOf(bingo), cardsToAPage(bingo)];
  const across = perPage === 4 ? 84 : 176;
  const [width, height] = [across / cols - 3, 86 / rows - 3];
  const size = 1.4 * sizeToFit(squaresOf(bingo), width, height, 10);
  return chunks([...cards.entries()], perPage).map((page, at) => (
    <div key={at} class={`leaf tickets of-${perPage}`} aria-hidden="true">
      {page.map(([index, card]) => (
        <div key={index} class="ticket">
          <p class="titling">
            <b>{t.card(index + 1)}</b>
            <small>Bingo {bingo.code}</small>
          </p>
          <NameAndDate name={names[index]} width={perPage === 4 ? 66 : 96} />
          <ol class="squares" style={{ '--across': cols }}>
            {card.map((face) => (
              <li key={face}>
                <Box {...{ face, width, height, size }} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  ));
}

/** All that a teacher with no screen needs: the calls in order, and which of them fill each card. */
function KeyPages({ bingo, cards, title }: { bingo: Bingo; cards: string[][]; title: string }) {
  const t = paperText[useLang()];
  const draw = drawOf(bingo, 0);
  const faces = draw.flatMap(({ prompt, answers }) => [prompt, ...answers]);
  const isLong = anyWider(faces, 16) || faces.length > 2 * draw.length;
  const leaf = { title, label: `Bingo ${bingo.code}`, isKey: true };
  const [width, rows] = isLong ? [82, 10] : [36, 15];
  const box = { height: BODY.height / rows - 1, size: 4.5, isKey: true };
  return (
    <>
      {evenParts([...draw.entries()], isLong ? rows : 2 * rows).map((page, at) => (
        <Leaf key={at} {...leaf} instruction={t.callList}>
          <ol class="calls">
            {page.map(([index, { prompt, answers }]) => (
              <li key={prompt}>
                <i />
                <b>{index + 1}</b>
                <Box face={prompt} width={width} {...box} />
                {together(answers).map((face, _, { length }) => (
                  <Box key={face} face={face} width={width / length} {...box} />
                ))}
              </li>
            ))}
          </ol>
        </Leaf>
      ))}
      <Leaf {...leaf} instruction={t.cardList}>
        <ol class={cards.length > 64 ? 'fillings many' : 'fillings'}>
          {cards.map((card, at) => (
            <li key={at}>
              <b>{t.card(at + 1)}:</b>{' '}
              {[...new Set(callsFor(card, draw))].sort((a, b) => a - b).join(', ')}
            </li>
          ))}
        </ol>
      </Leaf>
    </>
  );
}

function call(bingo: KeptBingo): void {
  keepBingo(bingo);
  go(pathTo('bingo', bingo.code), bingo);
}

function Printable({ bingo, deck, title, options, children }: Printing & { bingo: Bingo }) {
  const t = paperText[useLang()];
  const classes = (useLibrary(listClasses, []) ?? []).filter((each) => presentIn(each).length > 0);
  const roster = classes.find(({ id }) => id === options.get('class'));
  const names = roster ? presentIn(roster).map(({ name }) => name) : [];
  const count = names.length || Number(options.get('count')) || USUAL_CARDS;
  const cards = cardsOf(bingo, count);
  const repeats = repeatsAmong(cards);
  const hasKey = options.isOn('key', true);
  const toKeep = (): KeptBingo => ({
    ...{ round: 0, drawn: 0, isRevealed: false },
    ...keptBingos.get().find(({ code }) => code === bingo.code),
    ...bingo,
    deck: deckKey(deck),
    media:
      mediaShown(
        deck,
        bingo.calls.flatMap(({ prompt, answers }) => [prompt, ...answers]),
      ).media ?? [],
  });
  useLayoutEffect(() => {
    const keep = () => keepBingo(toKeep());
    addEventListener('beforeprint', keep);
    return () => removeEventListener('beforeprint', keep);
  }, [bingo]);
  return (
    <>
      <p>{t.bingoNote(count, Math.ceil(count / cardsToAPage(bingo)), repeats === 0, hasKey)}</p>
      {repeats > 0 && (
        <p class="warning">
          {t.repeats(squaresOf(bingo).length, possibleCards(bingo), repeats, ENOUGH_ANSWERS)}
        </p>
      )}
      <div class="actions even">
        <PrintButton look="primary" />
        <Button icon="play" label={t.callOnScreen} onPress={() => call(toKeep())} />
      </div>
      <div class="fields">
        {classes.length > 0 && (
          <Select
            label={t.names}
            options={[
              { value: '', label: t.noNames },
              ...classes.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={roster?.id ?? ''}
            onChange={options.setter('class')}
          />
        )}
        {!roster && (
          <Select
            label={t.howMany}
            options={range(MOST_PUPILS / 2).map((n) => ({
              value: `${2 * n + 2}`,
              label: `${2 * n + 2}`,
            }))}
            value={`${count}`}
            onChange={options.setter('count')}
          />
        )}
      </div>
      <div class="switches">
        <Option name="key" label={t.withKey} usually options={options} />
        {children}
      </div>
      <Paper {...{ deck, options }}>
        <CardPages {...{ bingo, cards, names }} />
        {hasKey && <KeyPages {...{ bingo, cards, title }} />}
      </Paper>
    </>
  );
}

export function BingoCards(printing: Printing) {
  const t = paperText[useLang()];
  const { deck, options } = printing;
  const parts = useMemo(() => bingoParts(deck.pairs), [deck]);
  const part = partIn(parts, options);
  const bingo = useMemo(() => dealBingo(deck.pairs, part), [part]);
  const earlier = useSignal(keptBingos).filter(
    (kept) => kept.deck === deckKey(deck) && kept.code !== bingo?.code,
  );
  return (
    <>
      {earlier.length > 0 && (
        <div class="panel">
          <p>{t.earlier}</p>
          <div class="actions">
            {earlier.map((kept) => (
              <Button
                key={kept.code}
                icon="play"
                label={t.cardsOf(kept.code)}
                onPress={() => call(kept)}
              />
            ))}
          </div>
        </div>
      )}
      <PartField parts={parts} options={options} />
      {bingo ? (
        <Printable bingo={bingo} {...printing} />
      ) : (
        <>
          <Problem text={t.noBingo(FEWEST_CALLS)} />
          {printing.children}
        </>
      )}
    </>
  );
}
