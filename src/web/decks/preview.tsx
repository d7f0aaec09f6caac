import { useState } from 'preact/hooks';
import { outlookLines } from '../../app/outlook.ts';
import { outlookOf } from '../../decks/outlook.ts';
import type { ReadDeck } from '../../decks/read/read-deck.ts';
import { commonText } from '../../text/common.ts';
import { deckText } from '../../text/deck-commands.ts';
import { deckNotes, skippedLine } from '../../text/deck-reading.ts';
import { word } from '../../text/translated.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';

const PAIRS_AT_A_TIME = 100;
const MOST_SKIPPED = 20;

/** What a list reads as: first the lines that were left out, each with a way to it, then the pairs. */
export function Preview({ deck, onFix }: { deck: ReadDeck; onFix(line: number): void }) {
  const lang = useLang();
  const t = webDecksText[lang];
  const [limit, setLimit] = useState(PAIRS_AT_A_TIME);
  const { pairs, skipped, notes } = deck;
  const remarks = [
    ...notes.map((note) => word(deckNotes[lang], note)),
    ...outlookLines(outlookOf(deck), lang),
  ];
  return (
    <>
      <h2>{commonText[lang].pairs(pairs.length)}</h2>
      {skipped.length > 0 && (
        <div class="warning skipped">
          <strong>{deckText[lang].skipped(skipped.length)}</strong>
          <ul>
            {skipped.slice(0, MOST_SKIPPED).map((line) => (
              <li key={line.line}>
                <span>{skippedLine(line, lang)}</span>
                <Button
                  look="round"
                  icon="edit"
                  label={t.of(t.fix, `${line.line}`)}
                  onPress={() => onFix(line.line)}
                />
              </li>
            ))}
          </ul>
          {skipped.length > MOST_SKIPPED && t.andMore(skipped.length - MOST_SKIPPED)}
        </div>
      )}
      {remarks.filter(Boolean).map((remark) => (
        <p key={remark} class="note">
          {remark}
        </p>
      ))}
      <ul class="pairs">
        {pairs.slice(0, limit).map(([a, b], index) => (
          <li key={index} data-tone={index % 5}>
            <bdi>{a}</bdi> <bdi>{b}</bdi>
          </li>
        ))}
      </ul>
      {pairs.length > limit && (
        <Button label={t.showMore(pairs.length - limit)} onPress={() => setLimit(limit * 3)} />
      )}
    </>
  );
}
