import type { BadLink } from '../decks/link.ts';
import { translated } from './translated.ts';

export const linkProblems = translated<Record<BadLink, string>>(
  {
    damaged:
      'Este link está cortado ou danificado. Copie-o inteiro de novo, ou peça outro a quem o enviou.',
    oversized: 'Este link é grande demais para ser um baralho. Peça o arquivo a quem o enviou.',
    newer:
      'Este link vem de uma versão mais nova do Recreio. Feche todas as abas do Recreio e abra-o de novo, com internet.',
  },
  {
    damaged: 'This link is cut short or damaged. Copy all of it again, or ask for another.',
    oversized: 'This link is too large to be a deck. Ask whoever sent it for the file.',
    newer:
      'This link comes from a newer version of Recreio. Close every Recreio tab and open it again, online.',
  },
);
