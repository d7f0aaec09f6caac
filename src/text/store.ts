import type { StoreFault } from '../store/faults.ts';
import { counted, translated, type Wording } from './translated.ts';

export const storeFaults = translated<Wording<StoreFault>>(
  {
    'read-only': ({ path }) => `Não há permissão para gravar em ${path}.`,
    'disk-full': ({ path }) =>
      `Não foi possível gravar em ${path}: o disco está cheio ou com defeito.`,
    'not-a-folder': ({ path }) =>
      `Não foi possível criar ${path}: há um arquivo no lugar da pasta.`,
    busy: ({ path }) => `Outro programa está usando ${path}; tente de novo daqui a pouco.`,
    'newer-store': ({ path }) =>
      `${path} é de uma versão mais nova do Recreio e ficou intacto; atualize o Recreio para usá-lo.`,
    damaged: ({ keptAs, recovered }) =>
      `O banco de partidas estava danificado e foi guardado em ${keptAs}; um novo começa agora${recovered ? `, com ${counted(recovered, 'partida recuperada', 'partidas recuperadas')}` : ''}.`,
    'store-failed': ({ path, cause }) => `Não foi possível usar ${path} (${cause}).`,
  },
  {
    'read-only': ({ path }) => `There is no permission to write to ${path}.`,
    'disk-full': ({ path }) => `${path} could not be written: the disk is full or failing.`,
    'not-a-folder': ({ path }) =>
      `${path} could not be created: a file stands where its folder should be.`,
    busy: ({ path }) => `Another program is using ${path}; try again in a moment.`,
    'newer-store': ({ path }) =>
      `${path} is from a newer version of Recreio and was left untouched; update Recreio to use it.`,
    damaged: ({ keptAs, recovered }) =>
      `The match database was damaged and has been kept at ${keptAs}; a new one starts now${recovered ? `, with ${counted(recovered, 'match', 'matches')} recovered` : ''}.`,
    'store-failed': ({ path, cause }) => `${path} could not be used (${cause}).`,
  },
);

export const storeText = translated(
  { playGoesOn: 'O jogo continua, mas a partida não está sendo guardada.' },
  { playGoesOn: 'Play goes on, but the match is not being saved.' },
);
