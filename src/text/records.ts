import type { BadRecord } from '../match/parse-record.ts';
import type { Wording } from './translated.ts';
import { translated } from './translated.ts';

export const recordProblems = translated<Wording<BadRecord>>(
  {
    'bad-field': ({ field }) =>
      field ? `o campo "${field}" falta ou é inválido` : 'não é o registro de uma partida',
    'illegal-step': ({ step }) => `o passo ${step} não é permitido pelas regras`,
    'illegal-ending': () => 'a desistência não combina com as jogadas',
    'newer-format': () => 'ela vem de uma versão mais nova do Recreio',
    'too-many-steps': ({ limit }) => `ela passa do limite de ${limit} passos`,
  },
  {
    'bad-field': ({ field }) =>
      field ? `the field "${field}" is missing or invalid` : 'it is not the record of a match',
    'illegal-step': ({ step }) => `step ${step} is against the rules`,
    'illegal-ending': () => 'its ending does not agree with its steps',
    'newer-format': () => 'it comes from a newer version of Recreio',
    'too-many-steps': ({ limit }) => `it is over the limit of ${limit} steps`,
  },
);
