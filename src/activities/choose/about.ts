import { translated } from '../../text/translated.ts';
import type { About, Names } from '../about.ts';

export const about = {
  game: 'memory' as const,
  icon: '🎯',
  names: translated<Names>(
    { title: 'Escolher', short: 'Escolher', note: 'Veja uma carta e escolha o par dela.' },
    { title: 'Choose', short: 'Choose', note: 'See a card and choose its pair.' },
  ),
  deck: 'two-sided',
  isRound: true,
  ways: ['solo'],
  mostSeats: 1,
  options: ['reverse'],
  ranks: false,
  inRooms: false,
  inClasses: true,
} satisfies About;
