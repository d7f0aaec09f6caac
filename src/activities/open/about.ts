import { MAX_SEATS } from '../../core/game.ts';
import { translated } from '../../text/translated.ts';
import type { About, Names } from '../about.ts';
export const about = {
  game: 'memory' as const,
  icon: '👀',
  names: translated<Names>(
    {
      title: 'Cartas abertas',
      short: 'Cartas abertas',
      note: 'Junte os pares com todas as cartas à vista.',
      help: 'cartas abertas: todas à vista; fora do ranking',
      toggle: 'Cartas abertas, todas à vista',
    },
    {
      title: 'Open cards',
      short: 'Open cards',
      note: 'Match the pairs with every card in sight.',
      help: 'open cards: all are face up; unranked',
      toggle: 'Open cards, all in sight',
    },
  ),
  deck: 'two-sided',
  // The computer would never miss.
  ways: ['solo', 'practice', 'people'],
  mostSeats: MAX_SEATS,
  options: ['size', 'starter', 'capitals', 'together', 'hearts'],
  ranks: false,
  inRooms: false,
  inClasses: true,
  flag: 'open',
} satisfies About;
