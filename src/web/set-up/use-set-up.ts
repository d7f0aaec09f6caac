import { useMemo, useState } from 'preact/hooks';
import { deckChoices, quizChoices } from '../../app/decks.ts';
import { playerName } from '../../app/labels.ts';
import type { BoardChoice } from '../../app/set-up.ts';
import {
  aidLabel,
  aidsIn,
  atStep,
  boardChoices,
  boardPlan,
  dealLine,
  exactLineOn,
  isPracticeOnly,
  namesOrDefaults,
  offersLadder,
  readBoard,
  readNames,
  seatCounts,
  seatPlayers,
  usualAids,
} from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { GameName } from '../../core/game.ts';
import { MAX_SEATS, MAX_TEAMS } from '../../core/game.ts';
import { RUNGS, strengthOf } from '../../core/ladder.ts';
import { range } from '../../core/lists.ts';
import { must, ok } from '../../core/result.ts';
import { listDecks } from '../../library/decks.ts';
import type { RoomPlan } from '../../match/plan.ts';
import { commonText } from '../../text/common.ts';
import type { SetUpProblem } from '../../text/set-up.ts';
import { setUpText } from '../../text/set-up.ts';
import { webText } from '../../text/web.ts';
import { giveAvatars } from '../comfort/avatars.ts';
import { knownNames } from '../comfort/player-field.tsx';
import { fillScreen, mayProject, setProjector, useProjector } from '../match/projector.tsx';
import { startMatch } from '../match/start-match.ts';
import { comfortOf, copyComfort } from '../state/comfort.ts';
import { useLibrary } from '../state/library.ts';
import { changeSettings, settings, useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import type { Option } from '../ui/fields.tsx';
import { boardOptions, deckOption, lineupsOf } from './options.tsx';

export type RoomOpener = (room: RoomPlan) => SetUpProblem | null;

/** The set-up form: what it offers, what is chosen, and the way to start. `given` fixes the deck. */
export function useSetUp(game: GameName, given: Deck | undefined, openRoom?: RoomOpener) {
  const lang = useLang();
  const t = setUpText[lang];
  const [choices, setChoices] = useState(settings.get().choices);
  // Kept as they are typed, so that a player's comfort follows their name at once.
  const typedNames = useSignal(settings).names;
  const setTypedNames = (change: (before: string[]) => string[]) =>
    changeSettings({ names: change(typedNames) });
  const known = useLibrary(knownNames, []);
  const hasPlayed = useLibrary((shelves) => shelves.players.keys(), [])?.length;
  const [teamNames, setTeamNames] = useState<string[]>([]);
  const wantsProjector = useProjector();
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<SetUpProblem | null>(null);
  const saved = useLibrary(listDecks, []);

  const setter = (key: string) => (value: string) => {
    setProblem(null);
    setChoices((before) => ({ ...before, [`${game}.${key}`]: value }));
  };
  const text = (key: string, initial: string) => ({
    value: choices[`${game}.${key}`] ?? initial,
    onType: setter(key),
  });
  /** What was chosen last, if it is still offered; else the usual one, or the first. */
  function choice<T extends Option>(key: string, options: T[], usual?: string) {
    const open = options.filter(({ disabled }) => !disabled);
    const find = (wanted?: string) => open.find(({ value }) => value === wanted);
    const chosen = find(choices[`${game}.${key}`]) ?? find(usual) ?? must(open[0]);
    return { options, chosen, value: chosen.value as string, onChange: setter(key) };
  }

  const decks = useMemo(
    () =>
      (given
        ? [{ label: given.name, deck: given }]
        : game === 'velha'
          ? quizChoices(saved ?? [], lang)
          : deckChoices(saved ?? [], lang)
      ).map(deckOption),
    [given, saved, lang],
  );
  const deck = choice('deck', decks);
  const isSmall = useMemo(() => isPracticeOnly(deck.chosen.deck), [deck.chosen]);

  const { modes, levels } = lineupsOf(game, lang);
  const mode = choice(
    'mode',
    modes
      .filter(({ value }) => (openRoom ? value === 'people' : !given || value !== 'classic'))
      .map((entry) => ({ ...entry, disabled: entry.value === 'solo' && isSmall })),
    isSmall || (hasPlayed === 0 && !given) ? 'practice' : 'solo',
  );
  const level = choice('level', levels);
  const { lineup } = mode.value === 'computer' ? level.chosen : mode.chosen;
  const { kind } = lineup;
  const offered = useMemo(
    () => aidsIn({ kind, inRoom: Boolean(openRoom) }, deck.chosen.deck),
    [kind, deck.chosen],
  );
  const aids = (game === 'memory' && kind !== 'classic' ? offered : []).map((aid) => {
    // An aid chosen for Treino must not take other matches out of the ranking.
    const key = aid === 'capitals' ? aid : `${aid}.${kind}`;
    const isOn = (choices[`${game}.${key}`] ?? `${usualAids(lineup)[aid]}`) === 'true';
    return {
      aid,
      label: aidLabel(aid, lineup, lang),
      isOn,
      onChange: (value: boolean) => setter(key)(`${value}`),
    };
  });
  const asks =
    game === 'velha' && !openRoom && (given !== undefined || choices['velha.questions'] === 'true');
  const isExact = choices['velha.exact'] === 'true';
  const planOn = (size: BoardChoice) =>
    boardPlan(lineup, size, deck.chosen.deck, {
      ...Object.fromEntries(aids.map(({ aid, isOn }) => [aid, isOn])),
      questions: asks,
      exact: isExact,
      peek:
        !openRoom && !hasTeams && kind !== 'classic' && names.some((name) => comfortOf(name).peeks),
    });

  const boards = useMemo(
    () => boardOptions(lineup, deck.chosen.deck, lang),
    [kind, deck.chosen, lang],
  );
  // A board chosen for one deck of one's own says nothing about a deck of another length.
  const own =
    game === 'memory' && !deck.chosen.deck.builtIn ? `.${deck.chosen.deck.pairs.length}` : '';
  const board = choice<Option & { size?: BoardChoice }>(
    (kind === 'practice' ? 'small' : 'board') + own,
    [...boards.options, { value: 'other', label: t.otherSize }],
    boards.usual,
  );
  const [size, line] = [text('size', game === 'velha' ? '7x7' : '5x6'), text('line', '')];

  const mayHaveTeams = kind === 'people' && !openRoom && mayProject();
  const hasTeams = mayHaveTeams && wantsProjector;
  const counts = (
    hasTeams && game === 'memory' ? range(MAX_TEAMS + 1).slice(2) : seatCounts(game)
  ).map((seats) => ({
    value: `${seats}`,
    label: (hasTeams ? t.teams : t.people)(seats),
  }));
  const count = choice('count', counts);
  const [typed, setTyped] = hasTeams ? [teamNames, setTeamNames] : [typedNames, setTypedNames];
  const unnamed = hasTeams ? t.team : commonText[lang].player;
  const names = namesOrDefaults(
    typed,
    kind === 'people' && !openRoom ? Number(count.value) : 1,
    unnamed,
  );
  const listed = kind === 'classic' ? boardChoices(lineup)[0] : board.chosen.size;
  const shape = listed ? ok(listed) : readBoard(size.value, line.value);
  const hasLadder = shape.ok && offersLadder(lineup, shape.value);
  const rung = (hasLadder && RUNGS.find((each) => each === choices['velha.strength'])) || null;
  const exactLine = shape.ok && exactLineOn(lineup, shape.value);
  const starter = choice(
    `starter.${kind}`,
    seatPlayers(atStep(lineup, rung), names).map((player, seat) => ({
      value: `${seat}`,
      label: playerName(player, lang),
    })),
  );
  const dealt = useMemo(
    () => (shape.ok ? dealLine(lineup, planOn(shape.value), lang, false) : ''),
    [kind, deck.chosen, board.value, size.value, lang],
  );

  function start(): void {
    const people = readNames(names);
    if (!people.ok) setProblem(people.error);
    else if (!shape.ok) setProblem(shape.error);
    else {
      const players = seatPlayers(atStep(lineup, rung), people.value, Number(starter.value));
      const shown = {
        ...choices,
        ...(!openRoom && !given && !isSmall && { [`${game}.mode`]: mode.value }),
      };
      const own = Object.entries(shown).filter(([key]) => key.startsWith(`${game}.`));
      if (!hasTeams) {
        copyComfort('', must(people.value[0]));
        giveAvatars(people.value, known ?? []);
      }
      changeSettings({
        choices: { ...settings.get().choices, ...Object.fromEntries(own) },
      });
      if (hasTeams) fillScreen(true);
      const chosen = planOn(shape.value);
      setProblem(
        openRoom
          ? openRoom({ board: chosen, seats: Number(count.value), name: must(names[0]) })
          : startMatch({ ...chosen, players, seed: seed.trim() || null }),
      );
    }
  }

  const nameFields = names.map((_, seat) => ({
    label:
      names.length === 1 ? webText[lang].yourName : (hasTeams ? t.nameOfTeam : t.nameOf)(seat + 1),
    placeholder: unnamed(seat + 1),
    value: typed[seat] ?? '',
    taken: names.filter((_, other) => other !== seat),
    onType(name: string) {
      setProblem(null);
      setTyped((before) =>
        range(hasTeams ? MAX_TEAMS : MAX_SEATS).map((at) =>
          at === seat ? name : (before[at] ?? ''),
        ),
      );
    },
  }));
  return {
    ready: (saved !== undefined && hasPlayed !== undefined) || (game === 'velha' && !asks),
    asks,
    hasTeams,
    questions: game === 'velha' &&
      !openRoom &&
      !given && { isOn: asks, onChange: (isOn: boolean) => setter('questions')(`${isOn}`) },
    projector: mayHaveTeams && { isOn: hasTeams, onChange: setProjector },
    level: {
      options: level.options,
      value: rung ?? level.value,
      onChange(value: string) {
        level.onChange(value);
        setter('strength')('');
      },
    },
    strength: hasLadder && {
      options: RUNGS.map((value) => ({ value, label: `${strengthOf(value)}` })),
      value: rung ?? '',
      onChange: setter('strength'),
    },
    exact: exactLine && {
      label: t.exact(exactLine),
      isOn: isExact,
      onChange: (isOn: boolean) => setter('exact')(`${isOn}`),
    },
    ...{ kind, mode, deck, board, size, line, count, starter, nameFields, problem, start },
    aids,
    dealt,
    seed: { value: seed, onType: setSeed },
  };
}
