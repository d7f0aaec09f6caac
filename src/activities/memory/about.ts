import { MAX_SEATS } from '../../core/game.ts';
import { translated } from '../../text/translated.ts';
import type { About, Names } from '../about.ts';
export const about = {
  game: 'memory' as const,
  icon: '🧠',
  names: translated<Names>(
    {
      title: 'Jogo da Memória',
      short: 'Memória',
      note: 'Ache os pares.',
      levels: {
        easy: 'Só se lembra das duas últimas cartas.',
        medium: 'Lembra-se de umas seis cartas, e às vezes se confunde.',
        hard: 'Não esquece nada.',
      },
      help: 'joga o Jogo da Memória',
    },
    {
      title: 'Memory',
      short: 'Memory',
      note: 'Find the pairs.',
      levels: {
        easy: 'Remembers only the last two cards.',
        medium: 'Remembers about six cards, and sometimes slips.',
        hard: 'Forgets nothing.',
      },
      help: 'play Memory',
    },
  ),
  deck: 'any',
  ways: ['solo', 'classic', 'practice', 'computer', 'people'],
  mostSeats: MAX_SEATS,
  options: ['size', 'starter', 'backs', 'capitals', 'peek', 'together', 'hearts'],
  ranks: true,
  inRooms: true,
  inClasses: true,
  command: ['memoria', 'memory', 'memória'],
} satisfies About;
