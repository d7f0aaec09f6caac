import { useMemo, useState } from 'preact/hooks';
import { withPairsMade, wordsOfCards } from '../../../decks/words/cards.ts';
import { importText } from '../../../text/web-import.ts';
import { wordsText } from '../../../text/web-words.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { notify } from '../../ui/notices.tsx';
import type { Draft } from '../editor/draft.ts';
import { FIRST_CHOICES, usePairMaker } from './pair-maker.tsx';

/** Makes pairs of the single words in an editor's table. */
export function MakePairs({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const lang = useLang();
  const t = wordsText[lang];
  const { cards, capitals } = draft.table.get();
  const words = useMemo(() => wordsOfCards(cards, lang), [cards]);
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const { made, pairs, fields, problem } = usePairMaker(words, choices, setChoices, capitals);
  function make(): void {
    draft.editCards((cards) => withPairsMade(cards, made));
    onClose();
    notify(t.made(pairs.length));
  }
  return (
    <Dialog title={t.makePairs} kind="import" onClose={onClose}>
      {fields}
      <Problem text={problem} />
      <div class="actions even">
        <Button
          look="primary"
          icon="check"
          label={importText[lang].use(pairs.length)}
          off={pairs.length === 0 || Boolean(problem)}
          onPress={make}
        />
      </div>
    </Dialog>
  );
}
