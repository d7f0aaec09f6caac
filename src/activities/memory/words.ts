import { counted, translated } from '../../text/translated.ts';
export const memoryText = translated(
  {
    task: 'Vire as cartas e ache os pares.',
    touch: 'Toque em uma carta para virar, e depois em outra.',
    alone: ['Vire uma carta', 'Vire a segunda carta'],
    picked: (name: string, place: string, face: string) =>
      `${name} virou a carta da ${place}: ${face}`,
    pickedBoth: (name: string, first: string, second: string) =>
      `${name} virou ${first} e ${second}.`,
    rules:
      'Vire duas cartas por jogada. Se formarem um par, ficam abertas e você joga de novo. Sozinho, ache todos os pares antes do limite de jogadas; em grupo, vence quem achar mais.',
    practiceRules:
      'Vire duas cartas. Se formarem um par, elas ficam abertas. Ache todos os pares, sem pressa.',
    togetherRules:
      'Vocês são um time só. Cada um vira duas cartas e passa a vez, até acharem todos os pares. Vale ajudar!',
    forStars: (faults: number) =>
      `Três estrelas: ${faults === 0 ? 'nenhum erro' : `até ${counted(faults, 'erro')}`} com cartas que você já tinha visto. Errar por azar não conta.`,
    cards: ['escolha a primeira carta', 'escolha a segunda carta'],
    matched: 'JOGADA OK',
    missed: 'JOGADA NOK',
    out: (name: string) => `${name} saiu da partida, e os outros continuam.`,
    seenMate: (place: string) => `Você viu o par desta carta na ${place}.`,
    reasons: {
      'open-card': 'Escolha esta carta, e peça outra dica para ver o par dela.',
      'open-mate': 'É o par da carta que você escolheu.',
      'new-card': 'Você ainda não viu essa carta.',
    },
    slips: {
      'nothing-new': (fresh: string) =>
        `Dava para evitar: a jogada não mostrou nada de novo, e havia cartas por ver, como a da ${fresh}.`,
      'forgot-mate': (mate: string) =>
        `Dava para acertar: o par da primeira carta já tinha aparecido na ${mate}.`,
      'forgot-pair': (a: string, b: string) =>
        `Dava para acertar: já tinham aparecido as duas cartas de um par (${a} e ${b}).`,
    },
    avoidable: (counts: string) => `Erros que dava para evitar: ${counts}.`,
    outOf: (count: number, misses: number) => `${count} de ${misses}`,
    recall: (moves: number, mean: number) =>
      `${counted(moves, 'jogada')}; neste tabuleiro, a média de quem joga sozinho e não esquece nada é ${mean.toFixed(1).replace('.', ',')}.`,
    pairsDealt: (pairs: number, of: number) =>
      pairs === of
        ? `Entram os ${pairs} pares do baralho.`
        : `Entram ${pairs} dos ${of} pares do baralho.`,
    dealsAll: (size: string, pairs: number) => `Em ${size} entram os ${pairs} pares do baralho.`,
    dealsSome: (size: string, pairs: number, of: number) =>
      `Em ${size} entram ${pairs} dos ${of} pares do baralho.`,
    asPractice: (min: number) => `Com menos de ${min} pares é um Treino, sem limite de jogadas.`,
    why: 'As cartas ficam fechadas. O relatório conta só os erros que dava para evitar.',
    right: 'Pares',
    reportNote: 'Na Memória só contam os erros que dava para evitar com as cartas já vistas.',
  },
  {
    task: 'Turn the cards and find the pairs.',
    touch: 'Tap a card to turn it, and then another.',
    alone: ['Turn a card', 'Turn the second card'],
    picked: (name, place, face) => `${name} turned the card at ${place}: ${face}`,
    pickedBoth: (name, first, second) => `${name} turned ${first} and ${second}.`,
    rules:
      'Turn two cards in each move. A pair stays up, and you play again. Alone, find every pair within the move limit; in a group, most pairs wins.',
    practiceRules:
      'Turn two cards. If they make a pair, they stay up. Find every pair, and take your time.',
    togetherRules:
      'You are one team. Each turns two cards and passes the turn, until every pair is found. Helping is allowed!',
    forStars: (faults) =>
      `Three stars: ${faults === 0 ? 'no mistake' : `up to ${counted(faults, 'mistake')}`} with cards that you had seen. An unlucky miss does not count.`,
    cards: ['pick the first card', 'pick the second card'],
    matched: 'A PAIR!',
    missed: 'NO MATCH',
    out: (name) => `${name} is out of the match, and the others play on.`,
    seenMate: (place) => `You saw this card's pair at ${place}.`,
    reasons: {
      'open-card': 'Choose this card, and ask for another hint to see its pair.',
      'open-mate': 'It pairs with the card that you chose.',
      'new-card': 'You have not seen that card yet.',
    },
    slips: {
      'nothing-new': (fresh) =>
        `Avoidable: the move showed nothing new, and there were cards still to see, such as ${fresh}.`,
      'forgot-mate': (mate) => `Avoidable: the first card's pair had been shown at ${mate}.`,
      'forgot-pair': (a, b) => `Avoidable: both cards of a pair had been shown (${a} and ${b}).`,
    },
    avoidable: (counts) => `Avoidable misses: ${counts}.`,
    outOf: (count, misses) => `${count} of ${misses}`,
    recall: (moves, mean) =>
      `${counted(moves, 'move')}; on this board, someone who plays alone and forgets nothing averages ${mean.toFixed(1)}.`,
    pairsDealt: (pairs, of) =>
      pairs === of
        ? `All ${pairs} pairs of the deck are dealt.`
        : `${pairs} of the deck's ${of} pairs are dealt.`,
    dealsAll: (size, pairs) => `${size} takes all ${pairs} pairs of the deck.`,
    dealsSome: (size, pairs, of) => `${size} takes ${pairs} of the deck's ${of} pairs.`,
    asPractice: (min) => `With fewer than ${min} pairs it is Practice, with no move limit.`,
    why: 'The cards are face down. The report counts only the misses that could have been avoided.',
    right: 'Pairs',
    reportNote:
      'In Memory, only misses that the cards already seen could have avoided are counted.',
  },
);

export type PickingWords = Pick<
  (typeof memoryText)['pt'],
  'task' | 'touch' | 'alone' | 'picked' | 'pickedBoth'
>;
