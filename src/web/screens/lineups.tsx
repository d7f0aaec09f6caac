import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import { commonText } from '../../text/catalog/common.ts';
import { menuText } from '../../text/catalog/menus.ts';
import { type Lineup, type MenuId, menuNode } from '../../text/menu-tree.ts';
import { ART } from '../ui/art.ts';
import type { Option } from '../ui/choice.tsx';
import { Picture } from '../ui/picture.tsx';

const PICTURES = {
  solo: ART.child,
  classic: ART.numbers,
  practice: ART.teddy,
  people: ART.handshake,
  computer: ART.robot,
  easy: ART.seedling,
  medium: ART.bolt,
  hard: ART.fire,
};

type Entry = Option<keyof typeof PICTURES> & { lineup: Lineup };

/** Every way to play that the menu tree offers under a menu. */
function entriesUnder(menu: MenuId, lang: Lang): Entry[] {
  return menuNode(menu, lang).entries.flatMap(({ label, note, action }): Entry[] => {
    if (action.type === 'open') return entriesUnder(action.menu, lang);
    if (action.type !== 'play') return [];
    const { lineup } = action;
    const value = lineup.kind === 'computer' ? lineup.level : lineup.kind;
    return [{ value, label, note, lineup, art: <Picture face={PICTURES[value]} /> }];
  });
}

/** The menu tree on one screen: the levels fold into one mode, and are then a choice of their own. */
export function lineupsOf(game: GameName, lang: Lang): { modes: Entry[]; levels: Entry[] } {
  const entries = entriesUnder(game, lang);
  const levels = entries.filter(({ lineup }) => lineup.kind === 'computer');
  const modes = entries.flatMap((entry): Entry[] => {
    const { kind } = entry.lineup;
    if (kind === 'people') return [{ ...entry, label: commonText[lang].modes.people }];
    if (kind !== 'computer') return [entry];
    const art = <Picture face={PICTURES.computer} />;
    const label = menuText[lang].againstComputer;
    return entry === levels[0] ? [{ value: kind, label, art, lineup: entry.lineup }] : [];
  });
  return { modes, levels };
}
