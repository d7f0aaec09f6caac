import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { groupChoices } from '../../app/decks.ts';
import { deckLabel } from '../../app/labels.ts';
import type { Deck } from '../../core/deck.ts';
import { commonText } from '../../text/common.ts';
import { setUpText } from '../../text/set-up.ts';
import { preloadDeck } from '../media/files.ts';
import { useLang } from '../state/settings.ts';
import { Choice } from '../ui/fields.tsx';
import { Picture } from '../ui/picture.tsx';
import { type DeckOption, GROUP_COVERS } from './options.tsx';

interface Props {
  options: DeckOption[];
  chosen: DeckOption;
  onChange(value: string): void;
}

/** The first decks and one's own, and a tile for each group, whose decks show once it is chosen. */
export function DeckTiles({ options, chosen, onChange }: Props) {
  const lang = useLang();
  const groups = groupChoices(options, lang).map(({ group, label }) => ({
    value: `group ${group}`,
    label,
    art: GROUP_COVERS[group],
  }));
  const inGroup = (value: string) => options.filter(({ group }) => `group ${group}` === value);
  const open = groups.find(({ value }) => value === `group ${chosen.group}`);
  const members = useRef<HTMLDivElement>(null);
  // While the rest is being chosen.
  useEffect(() => void preloadDeck(chosen.deck), [chosen]);
  return (
    <>
      <Choice
        legend={setUpText[lang].cards}
        look="tiles"
        options={[...options.filter(({ group }) => !group), ...groups]}
        value={open?.value ?? chosen.value}
        onChange={(value) => {
          onChange(inGroup(value)[0]?.value ?? value);
          // They open below, where a small screen would hide them.
          requestAnimationFrame(() => members.current?.scrollIntoView({ block: 'center' }));
        }}
      />
      {open && (
        <div ref={members}>
          <Choice
            legend={open.label}
            look="tiles"
            options={inGroup(open.value)}
            value={chosen.value}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}

/** A deck that was chosen before this screen. */
export function GivenDeck({
  deck,
  art,
  children,
}: {
  deck: Deck;
  art: string;
  children?: ComponentChildren;
}) {
  const lang = useLang();
  return (
    <div class="panel given">
      <Picture face={art} />
      <div>
        <h2 dir="auto">{deckLabel(deck, lang)}</h2>
        <p>{commonText[lang].pairs(deck.pairs.length)}</p>
      </div>
      {children}
    </div>
  );
}
