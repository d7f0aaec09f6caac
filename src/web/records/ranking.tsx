import { useState } from 'preact/hooks';
import { bestName } from '../../app/labels.ts';
import { rankingTables } from '../../app/ranking.ts';
import { GAMES } from '../../core/game.ts';
import { ranked, type Standing, standingsOf } from '../../library/ranking.ts';
import { menuText } from '../../text/menus.ts';
import { rankingText } from '../../text/ranking.ts';
import { useLang } from '../state/settings.ts';
import { useStored } from '../storage/database.ts';
import { listMatches } from '../storage/matches.ts';
import { ART } from '../ui/art.ts';
import { Empty, Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { type GameChoice, GameFilter, inGame } from './game-filter.tsx';

const MEDALS = [ART.gold, ART.silver, ART.bronze];

function Row({ standing, place }: { standing: Standing; place: number }) {
  const lang = useLang();
  const t = rankingText[lang];
  const medal = standing.points > 0 && MEDALS[place];
  return (
    <tr>
      <td class="place">
        {medal && <Picture face={medal} />}
        <span class={medal ? 'unseen' : ''}>{place + 1}</span>
      </td>
      <th scope="row">
        <bdi>{standing.name}</bdi>
        {standing.best && (
          <small>
            {t.best}: {bestName(standing.best, lang)}
          </small>
        )}
        <span class="form">
          <span class="unseen">{t.form}:</span>
          {standing.recent.map(({ result }, index) => (
            <i key={index} class={result}>
              {t.short[result]}
            </i>
          ))}
        </span>
      </th>
      <td>{standing.played}</td>
      <td>{standing.wins}</td>
      <td>{standing.draws}</td>
      <td>{standing.losses}</td>
      <td class="points">{standing.points}</td>
    </tr>
  );
}

export function Ranking({ game: asked }: { game: string }) {
  const lang = useLang();
  const t = rankingText[lang];
  const [game, setGame] = useState<GameChoice>(GAMES.find((name) => name === asked) ?? 'both');
  const standings = useStored(async () => ranked(standingsOf(await listMatches('all')).values()));
  if (!standings) return null;
  const tables = rankingTables(
    standings.filter((standing) => inGame(game, standing)),
    lang,
  );
  const counts = [
    [t.short.played, t.played],
    [t.short.win, t.wins],
    [t.short.draw, t.draws],
    [t.short.loss, t.losses],
  ];
  return (
    <Page title={menuText[lang].ranking}>
      <GameFilter value={game} onChange={setGame} />
      {tables.map(({ title, rows }) => (
        <div class="panel" key={title}>
          <table class="standings">
            <caption>
              <h2>{title}</h2>
            </caption>
            <thead>
              <tr>
                <th scope="col">#</th>
                <th scope="col">{t.name}</th>
                {counts.map(([short, full]) => (
                  <th scope="col" key={full}>
                    <abbr title={full}>{short}</abbr>
                  </th>
                ))}
                <th scope="col">{t.points}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((standing, place) => (
                <Row key={standing.key} standing={standing} place={place} />
              ))}
            </tbody>
          </table>
        </div>
      ))}
      {tables.length > 0 ? (
        <p class="note">{t.legend}</p>
      ) : (
        <Empty art={ART.trophy} text={t.empty} />
      )}
    </Page>
  );
}
