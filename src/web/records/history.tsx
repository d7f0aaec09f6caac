import { useMemo, useState } from 'preact/hooks';
import { dateLabel, gameLabel, playersLabel, resultLabel } from '../../app/history.ts';
import { duration } from '../../app/labels.ts';
import { includesPlayer } from '../../library/players.ts';
import type { Summary } from '../../match/summary.ts';
import { commonText } from '../../text/common.ts';
import { historyText } from '../../text/history.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { Mark } from '../board/seats.tsx';
import { keepHere, keptHere, pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { useStored } from '../storage/database.ts';
import { listMatches } from '../storage/matches.ts';
import { playersIn } from '../storage/players.ts';
import { ART } from '../ui/art.ts';
import { Button, Icon } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { type GameChoice, GameFilter, inGame } from './game-filter.tsx';

const PAGE_SIZE = 20;

interface Filter {
  game: GameChoice;
  player: string;
  which: 'all' | 'unfinished';
  page: number;
}

/** An unfinished match goes on, and a finished one is reviewed. */
function Entry({ match }: { match: Summary }) {
  const lang = useLang();
  return (
    <a class="panel entry" href={pathTo(match.outcome ? 'review' : 'match', match.id)}>
      <span class={`thumb ${match.game}`}>
        {match.game === 'velha' ? (
          <Mark seat={match.outcome?.winner ?? 0} />
        ) : (
          <span class="side back" />
        )}
      </span>
      <span class="about">
        <strong>{playersLabel(match, lang)}</strong>
        <span class={match.outcome ? 'outcome' : 'badge'}>{resultLabel(match, lang)}</span>
        <small>
          {gameLabel(match, lang)} · {commonText[lang].moves(match.moves)} ·{' '}
          {duration(match.playedMs)}
        </small>
        <small>{dateLabel(match.startedAt, lang)}</small>
      </span>
      <Icon name={match.outcome ? 'lens' : 'play'} />
    </a>
  );
}

export function History() {
  const lang = useLang();
  const [t, web] = [historyText[lang], webRecordsText[lang]];
  const [filter, setFilter] = useState<Filter>(
    keptHere<Filter>() ?? { game: 'both', player: '', which: 'all', page: 1 },
  );
  const all = useStored(() => listMatches('all'));
  const players = useMemo(() => playersIn(all ?? []), [all]);
  if (!all) return null;

  const change = (part: Partial<Filter>) => {
    const next = { ...filter, page: 1, ...part };
    keepHere(next);
    setFilter(next);
    if (part.page) scrollTo(0, 0);
  };
  const matches = all.filter(
    (match) =>
      inGame(filter.game, match) &&
      (filter.which === 'all' || !match.outcome) &&
      (!filter.player || includesPlayer(match.players, filter.player)),
  );
  const pages = Math.ceil(matches.length / PAGE_SIZE);
  const page = Math.min(filter.page, pages);
  return (
    <Page title={t.title}>
      <div class="fields filters">
        <GameFilter value={filter.game} onChange={(game) => change({ game })} />
        <Choice
          legend={web.show}
          options={[
            { value: 'all', label: web.all },
            { value: 'unfinished', label: t.unfinished },
          ]}
          value={filter.which}
          onChange={(which) => change({ which })}
        />
        <label class="field">
          <span>{t.player}</span>
          <select
            value={filter.player}
            onChange={({ currentTarget }) => change({ player: currentTarget.value })}
          >
            <option value="">{t.everyone}</option>
            {players.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      {matches.length === 0 && <Empty art={ART.scroll} text={t.empty} />}
      <ul class="entries">
        {matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((match) => (
          <li key={match.id}>
            <Entry match={match} />
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div class="pager">
          <Button
            look="round"
            icon="back"
            label={t.newer}
            off={page === 1}
            onPress={() => change({ page: page - 1 })}
          />
          {t.page(page, pages)}
          <Button
            look="round"
            icon="next"
            label={t.older}
            off={page === pages}
            onPress={() => change({ page: page + 1 })}
          />
        </div>
      )}
    </Page>
  );
}
