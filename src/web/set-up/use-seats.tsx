import { useState } from 'preact/hooks';
import { ABOUT } from '../../activities/list.ts';
import { playerName } from '../../app/labels.ts';
import type { Lineup } from '../../app/menus.ts';
import { namesOrDefaults, offers, seatCounts, seatPlayers } from '../../app/set-up.ts';
import { excerpt } from '../../core/clean-text.ts';
import { MAX_SEATS, MAX_TEAMS } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { MAX_NAME_LENGTH } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { commonText } from '../../text/common.ts';
import { setUpText } from '../../text/set-up.ts';
import { webText } from '../../text/web.ts';
import { useRoll } from '../classes/lesson/use-roll.tsx';
import { giveAvatars } from '../comfort/avatars.ts';
import { knownNames, PlayerField } from '../comfort/player-field.tsx';
import { fillScreen, setProjector, useProjector } from '../match/projector.tsx';
import { comfortOf, inheritComfort } from '../state/comfort.ts';
import { useLibrary } from '../state/library.ts';
import { rememberSeats, seatsOffered, setHere } from '../state/people.ts';
import { settings } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Choice, Field, Switch } from '../ui/fields.tsx';
import type { Form } from './use-form.ts';
import { useHearts } from './use-hearts.tsx';

/** Who plays: people by name or, on a projector, teams. `onChange` hears of each key typed. */
export function useSeats(form: Form, lineup: Lineup, onChange: () => void) {
  const isProjector = useProjector();
  const { lang, here } = useSignal(settings);
  const [people, setPeople] = useState<string[]>();
  const t = setUpText[lang];
  const { activity, kind, inRoom } = lineup;
  const { game, mostSeats } = ABOUT[activity];
  const known = useLibrary(knownNames, []);
  const [teams, setTeams] = useState<string[]>([]);
  const mayCall = !inRoom && ABOUT[activity].inClasses && kind !== 'computer' && kind !== 'classic';
  const roll = useRoll(isProjector && mayCall);
  // A child who plays plain Memória alone has no use for the switch.
  const isForClass = ABOUT[activity].deck !== 'any' || roll.hasClasses || isProjector;
  const mayProject = (kind === 'people' && !inRoom) || (mayCall && isForClass);
  const hasTeams = isProjector && mayProject && kind === 'people';
  // The whole class plays as one, under its own name.
  const together =
    roll.className && !hasTeams ? [excerpt(roll.className, MAX_NAME_LENGTH - 3)] : null;

  const counts = hasTeams && mostSeats > 2 ? range(MAX_TEAMS + 1).slice(2) : seatCounts(activity);
  const count = form.choice(
    `${game}.count`,
    counts.map((seats) => ({ value: `${seats}`, label: (hasTeams ? t.teams : t.people)(seats) })),
  );
  const seats = kind === 'people' && !inRoom ? Number(count.value) : 1;
  const typed = hasTeams
    ? teams
    : seats === 1
      ? (together ?? [here.name])
      : (people ?? seatsOffered(seats));
  const unnamed = hasTeams ? t.team : commonText[lang].player;
  const names = namesOrDefaults(typed, seats, unnamed);
  const starter = form.choice(
    `${game}.starter.${kind}`,
    seatPlayers(lineup, names)
      .slice(0, offers(lineup, 'starter') ? undefined : 1)
      .map((player, seat) => ({ value: `${seat}`, label: playerName(player, lang) })),
  );

  const hearts = useHearts(lineup, names);

  function type(seat: number, name: string): void {
    const all = range(hasTeams ? MAX_TEAMS : MAX_SEATS).map((at) =>
      at === seat ? name : (typed[at] ?? ''),
    );
    onChange();
    if (hasTeams) setTeams(all);
    else if (seats > 1) setPeople(all);
    else {
      // At once, so that their comfort follows their name.
      setHere(name);
      setPeople(undefined);
    }
  }
  const nameFields = (
    <div class="fields">
      {names.map((_, seat) => {
        const field = {
          label:
            names.length === 1
              ? webText[lang].yourName
              : (hasTeams ? t.nameOfTeam : t.nameOf)(seat + 1),
          placeholder: unnamed(seat + 1),
          value: typed[seat] ?? '',
          onType: (name: string) => type(seat, name),
        };
        const taken = names.filter((_, other) => other !== seat);
        return hasTeams ? (
          <Field key={seat} {...field} />
        ) : (
          <PlayerField key={seat} taken={taken} {...field} />
        );
      })}
    </div>
  );

  return {
    names,
    count: Number(count.value),
    starter: Number(starter.value),
    hearts: hearts.from(Number(starter.value)),
    peek: !inRoom && !hasTeams && kind !== 'classic' && names.some((name) => comfortOf(name).peeks),
    /** As the match starts. */
    welcome(checked: string[]): void {
      if (isProjector && mayProject) fillScreen(true);
      if (!hasTeams && !together) {
        if (seats > 1) rememberSeats(typed, seats, hearts.bySeat);
        else setHere(here.name);
        inheritComfort('', must(checked[0]));
        giveAvatars(checked, known ?? []);
      }
    },
    openLesson: roll.open,
    ownField: names.length === 1 && !together && nameFields,
    fields: (
      <>
        {mayProject && <Switch label={t.projector} isOn={isProjector} onChange={setProjector} />}
        {roll.fields}
        {kind === 'people' && counts.length > 1 && (
          <Choice legend={hasTeams ? t.howManyTeams : t.howMany} {...count} />
        )}
        {names.length > 1 && nameFields}
        {starter.options.length > 1 && <Choice legend={t.starts} {...starter} />}
        {hearts.fields}
      </>
    ),
  };
}
