import { translated } from './translated.ts';

export const faceText = translated(
  {
    photo: (label: string) => `foto: ${label}`,
    sound: (label: string) => `som: ${label}`,
    fraction: (taken: number, parts: number) => `${taken} de ${parts} partes`,
    backs: ['verso roxo', 'verso laranja'],
    again: 'Ouvir de novo',
    noVoice: (languages: string) =>
      `Este aparelho não tem voz em ${languages}; dá para jogar lendo.`,
    useOnlineVoice: 'Usar uma voz da internet',
    fetching: 'Buscando as fotos e os sons...',
    notFetched: 'As fotos e os sons ainda não chegaram. Tentando de novo...',
    playWithout: 'Jogar só com os nomes',
  },
  {
    photo: (label) => `photo: ${label}`,
    sound: (label) => `sound: ${label}`,
    fraction: (taken, parts) => `${taken} of ${parts} parts`,
    backs: ['purple back', 'orange back'],
    again: 'Hear it again',
    noVoice: (languages) => `This device has no voice for ${languages}; you can play by reading.`,
    useOnlineVoice: 'Use an online voice',
    fetching: 'Fetching the photos and sounds...',
    notFetched: 'The photos and sounds have not come yet. Trying again...',
    playWithout: 'Play with just the names',
  },
);
