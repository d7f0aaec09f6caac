import { counted, listed, translated } from './translated.ts';

export const reviewText = translated(
  {
    title: 'Análise da partida',
    working: 'Analisando a partida...',
    step: (move: number, moves: number) => `Jogada ${move} de ${moves}`,
    turned: (name: string, first: string, second: string) => `${name} virou ${first} e ${second}.`,
    chose: (name: string, first: string, second: string) =>
      `${name} escolheu ${first} e ${second}.`,
    'wrong-mate': (face: string, mate: string) => `O par de ${face} é ${mate}.`,
    answered: (name: string, prompt: string, given: string) =>
      `${name} respondeu ${given} para ${prompt}.`,
    noMisses: 'Nenhum par errado.',
    unsolved: 'O enigma ficou sem resolver.',
    wrongCells: (count: number) => `Casas erradas: ${count}.`,
    betterUnproven: 'Não está provado que isso bastaria.',
    lostWin: 'Aqui a vitória escapou.',
    hadWin: 'Aqui dava para garantir a vitória.',
    lostMatch: 'Aqui a partida foi perdida.',
    lostBoth: 'Aqui a vitória escapou, e a partida foi perdida.',
    gaveChance: 'Esta jogada deu ao adversário a chance de vencer.',
    better: (place: string) => `Era melhor jogar na ${place}.`,
    'nothing-new': (fresh: string) =>
      `Dava para evitar: a jogada não mostrou nada de novo, e havia cartas por ver, como a da ${fresh}.`,
    estimate: 'É uma estimativa, não uma prova.',
    'forgot-mate': (mate: string) =>
      `Dava para acertar: o par da primeira carta já tinha aparecido na ${mate}.`,
    'forgot-pair': (a: string, b: string) =>
      `Dava para acertar: já tinham aparecido as duas cartas de um par (${a} e ${b}).`,
    avoidable: (counts: string) => `Erros que dava para evitar: ${counts}.`,
    outOf: (count: number, misses: number) => `${count} de ${misses}`,
    recall: (moves: number, mean: number) =>
      `${counted(moves, 'jogada')}; neste tabuleiro, a média de quem joga sozinho e não esquece nada é ${mean.toFixed(1).replace('.', ',')}.`,
    slipsAt: (moves: readonly string[]) =>
      `Dava para jogar melhor ${moves.length > 1 ? 'nas jogadas' : 'na jogada'} ${listed(moves, 'e')}.`,
    noSlips: 'Ninguém deixou escapar uma vitória ou um empate, até onde a análise viu.',
    showWin: 'Ver a vitória',
    backToMatch: 'Voltar à partida',
    winOf: (mark: string) => `Há uma vitória certa de ${mark}. Por exemplo:`,
    missedWinOf: (mark: string) => `Havia uma vitória certa de ${mark}. Por exemplo:`,
    forcedWin: 'Vitória forçada',
    playHere: 'Jogar daqui',
    playAgain: 'Refazer a jogada',
    moveList: 'Jogadas',
    isSlip: 'erro',
    copy: 'Copiar as jogadas',
    copied: 'Jogadas copiadas.',
    outlook: {
      won: (mark: string) => `Vitória certa de ${mark}`,
      better: (mark: string) => `Vantagem de ${mark}`,
      even: 'Jogo equilibrado',
    },
    /** Those of both languages always work. */
    letters: { win: 'v', play: 'r' },
    keys: { step: 'jogada', nextSlip: 'próximo erro', win: 'vitória', play: 'jogar daqui' },
    help: {
      keys: 'As setas andam uma jogada, Home e End vão ao começo e ao fim, e Tab vai ao próximo erro, se houver.',
      list: 'Na lista, c2 é a coluna c, na segunda linha de baixo para cima, e ? marca um erro.',
      graph:
        'O gráfico sobe quando X está melhor e desce quando O está. Só uma vitória provada chega à borda.',
      letters: (win: string, play: string) =>
        `${win} abre uma vitória forçada, se houver: as setas a percorrem, e Esc volta à partida. ${play} começa desta posição uma partida fora do ranking; em um erro, ela começa antes dele.`,
    },
    lineHelp: 'Enter avança, "voltar" recua, um número vai para essa jogada e "sair" encerra.',
  },
  {
    title: 'Match review',
    working: 'Reviewing the match...',
    step: (move, moves) => `Move ${move} of ${moves}`,
    turned: (name, first, second) => `${name} turned ${first} and ${second}.`,
    chose: (name, first, second) => `${name} chose ${first} and ${second}.`,
    'wrong-mate': (face, mate) => `${face} pairs with ${mate}.`,
    answered: (name, prompt, given) => `${name} answered ${given} for ${prompt}.`,
    noMisses: 'No wrong pair.',
    unsolved: 'The puzzle was left unsolved.',
    wrongCells: (count) => `Wrong squares: ${count}.`,
    betterUnproven: 'It is not proven that this would have been enough.',
    lostWin: 'This move threw away a win.',
    hadWin: 'A win could have been forced here.',
    lostMatch: 'This move lost the match.',
    lostBoth: 'This move threw away a win, and lost the match.',
    gaveChance: 'It gave the opponent a chance to win.',
    better: (place) => `It was better to play at ${place}.`,
    'nothing-new': (fresh) =>
      `Avoidable: the move showed nothing new, and there were cards still to see, such as ${fresh}.`,
    estimate: 'That is an estimate, not a proof.',
    'forgot-mate': (mate) => `Avoidable: the first card's pair had been shown at ${mate}.`,
    'forgot-pair': (a, b) => `Avoidable: both cards of a pair had been shown (${a} and ${b}).`,
    avoidable: (counts) => `Avoidable misses: ${counts}.`,
    outOf: (count, misses) => `${count} of ${misses}`,
    recall: (moves, mean) =>
      `${counted(moves, 'move')}; on this board, someone who plays alone and forgets nothing averages ${mean.toFixed(1)}.`,
    slipsAt: (moves) =>
      `There was a better choice at ${moves.length > 1 ? 'moves' : 'move'} ${listed(moves, 'and')}.`,
    noSlips: 'The review found no move that threw away a win or a draw.',
    showWin: 'Show the win',
    backToMatch: 'Back to the match',
    winOf: (mark) => `${mark} can force a win. For example:`,
    missedWinOf: (mark) => `${mark} could have forced a win. For example:`,
    forcedWin: 'Forced win',
    playHere: 'Play from here',
    playAgain: 'Retry the move',
    moveList: 'Moves',
    isSlip: 'mistake',
    copy: 'Copy the moves',
    copied: 'Moves copied.',
    outlook: {
      won: (mark) => `A sure win for ${mark}`,
      better: (mark) => `${mark} looks better`,
      even: 'An even game',
    },
    letters: { win: 'w', play: 'r' },
    keys: { step: 'move', nextSlip: 'next mistake', win: 'the win', play: 'play from here' },
    help: {
      keys: 'The arrows step one move, Home and End go to the start and the end, and Tab goes to the next mistake, if any.',
      list: 'In the list, c2 is column c, in the second row from the bottom, and ? marks a mistake.',
      graph:
        'The graph rises when X stands better and falls when O does. Only a proven win reaches its edge.',
      letters: (win, play) =>
        `${win} opens a forced win, if there is one: the arrows step through it, and Esc returns to the match. ${play} starts an unranked match from this position; at a mistake, from just before it.`,
    },
    lineHelp: 'Enter goes on, "back" goes back, a number goes to that move and "quit" ends.',
  },
);
