import { useMemo } from 'preact/hooks';
import type { BoardChoice, Switches } from '../../activities/activity.ts';
import { activityOf } from '../../activities/registry.ts';
import type { Lineup } from '../../app/menus.ts';
import { boardSwitches, deckSwitches, offers, readBoard, usualSwitches } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { ok } from '../../core/result.ts';
import { setUpText } from '../../text/set-up.ts';
import { useLang } from '../state/settings.ts';
import { Choice, Field, type Option, Switch } from '../ui/fields.tsx';
import { boardOptions } from './options.tsx';
import type { Form } from './use-form.ts';

/** The board, and the switches that go with it and with the deck. */
export function useBoard(form: Form, lineup: Lineup, deck: Deck) {
  const lang = useLang();
  const t = setUpText[lang];
  const { activity, kind } = lineup;
  const { game, boards } = activityOf(lineup);
  const hasLine = offers(lineup, 'line');

  const { options, usual } = useMemo(
    () => boardOptions(lineup, deck, lang),
    [activity, kind, deck, lang],
  );
  // A board chosen for one deck of one's own says nothing about a deck of another length.
  const own = boards.forDeck && !deck.builtIn ? `.${deck.pairs.length}` : '';
  const board = form.choice<Option & { size?: BoardChoice }>(
    `${game}.${kind === 'practice' ? 'small' : 'board'}${own}`,
    [...options, ...(offers(lineup, 'size') ? [{ value: 'other', label: t.otherSize }] : [])],
    usual,
  );
  const [size, line] = [
    form.text(`${game}.size`, hasLine ? '7x7' : '5x6'),
    form.text(`${game}.line`, ''),
  ];
  const listed = kind === 'classic' ? boards.offered(kind)[0] : board.chosen.size;
  const shape = listed ? ok(listed) : readBoard(size.value, line.value);

  const ofDeck = useMemo(() => deckSwitches(lineup, deck, lang), [activity, kind, deck, lang]);
  const switches = [...(shape.ok ? boardSwitches(lineup, shape.value, lang) : []), ...ofDeck].map(
    (each) => ({
      ...each,
      // Two backs chosen for Treino must not take other matches out of the ranking.
      ...form.toggle(
        `${game}.${each.name}${each.name === 'backs' ? `.${kind}` : ''}`,
        usualSwitches(lineup)[each.name],
      ),
    }),
  );

  const fields = kind !== 'classic' && (
    <>
      <Choice legend={t.board} {...board} />
      {!listed && (
        <div class="fields">
          <Field label={t.askSize} {...size} />
          {hasLine && <Field label={t.askLine} inputMode="numeric" {...line} />}
        </div>
      )}
      {switches.map(({ name, ...state }) => (
        <Switch key={name} {...state} />
      ))}
    </>
  );
  const chosen: Switches = Object.fromEntries(switches.map(({ name, isOn }) => [name, isOn]));
  return { shape, isUsual: listed !== undefined, switches: chosen, fields };
}
