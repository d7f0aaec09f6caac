import { translated } from './translated.ts';

export const comfortText = translated(
  {
    whoPlays: 'Quem vai jogar?',
    forWhom: 'Para quem',
    unnamed: 'Quem joga sem nome',
    avatar: 'Bichinho',
    pace: 'Quanto tempo um erro fica à vista',
    paces: { quick: 'Pouco', usual: 'Normal', slow: 'Bastante', tap: 'Até eu tocar' },
    switches: {
      isLarge: 'Letras grandes',
      isContrasted: 'Alto contraste',
      peeks: 'Espiar as cartas antes de começar (sem ranking)',
      speaks: 'Falar o que está escrito',
    },
    theme: 'Cores deste aparelho',
    themes: { device: 'Automático', light: 'Claro', dark: 'Escuro' },
  },
  {
    whoPlays: 'Who is playing?',
    forWhom: 'For whom',
    unnamed: 'Whoever plays with no name',
    avatar: 'Animal',
    pace: 'How long a miss stays up',
    paces: { quick: 'Briefly', usual: 'As usual', slow: 'Longer', tap: 'Until I tap' },
    switches: {
      isLarge: 'Large text',
      isContrasted: 'High contrast',
      peeks: 'A look at the cards before the start (unranked)',
      speaks: 'Say the words aloud',
    },
    theme: "This device's colours",
    themes: { device: 'Automatic', light: 'Light', dark: 'Dark' },
  },
);
