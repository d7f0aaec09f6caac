import { translated } from '../../text/translated.ts';
import type { About, Names } from '../about.ts';

export const about = {
  game: 'memory' as const,
  icon: '📝',
  names: translated<Names>(
    { title: 'Escrever', short: 'Escrever', note: 'Veja ou ouça uma carta e escreva o par dela.' },
    { title: 'Write', short: 'Write', note: 'See or hear a card and write its pair.' },
  ),
  deck: 'writable',
  isRound: true,
  ways: ['solo'],
  mostSeats: 1,
  options: ['reverse'],
  ranks: false,
  inRooms: false,
  inClasses: true,
} satisfies About;
