import type { InvalidPlan } from '../activities/registry.ts';
import { formatSize } from '../core/grid.ts';
import type { BadName } from '../core/names.ts';
import { listed, translated, type Wording } from './translated.ts';

export type SetUpProblem =
  | InvalidPlan
  | BadName
  | { code: 'no-ladder' }
  | { code: 'not-a-size' | 'not-a-number'; typed: string };

export const setUpProblems = translated<Wording<SetUpProblem>>(
  {
    'side-out-of-range': ({ min, max }) =>
      `Cada lado do tabuleiro deve ter de ${min} a ${max} casas.`,
    'line-out-of-range': ({ min, max }) =>
      `Neste tabuleiro, a linha que vence deve ter ${min === max ? min : `de ${min} a ${max}`} marcas.`,
    'odd-cells': ({ size, nearest }) =>
      `${formatSize(size)} tem um número ímpar de cartas, e uma ficaria sem par. Tente ${listed(nearest.map(formatSize), 'ou')}.`,
    'too-few-cards': ({ min, practice }) =>
      `O tabuleiro precisa de pelo menos ${min} cartas${practice ? '' : '; os menores são para o Treino'}.`,
    'deck-unplayable': ({ min }) => `O baralho precisa de pelo menos ${min} pares diferentes.`,
    'nothing-to-write': () =>
      'Para escrever, o baralho precisa de cartas sem alternativas cujo par seja outra palavra, ou de palavras com voz ou gravação.',
    'bad-round': () => 'Uma rodada tem de 1 a 50 cartas, em uma só linha: 1x10, por exemplo.',
    'no-questions': ({ min }) =>
      `Para fazer perguntas, o baralho precisa de pelo menos ${min} pares com respostas diferentes.`,
    'deck-too-small': ({ pairs, largest }) =>
      `Só ${pairs} pares desse baralho podem sair juntos: o maior tabuleiro que ele preenche é ${formatSize(largest)}.`,
    'no-ladder': () => 'As forças de 1 a 8 são para tabuleiros maiores que 3x3, como 15x15.',
    'name-empty': () => 'O nome não pode ficar em branco.',
    'name-too-long': ({ limit }) => `O nome pode ter até ${limit} caracteres.`,
    'name-repeated': ({ name }) => `Já há alguém com o nome "${name}" nesta partida.`,
    'not-a-size': ({ typed }) => `"${typed}" não é um tamanho: escreva linhas x colunas, como 4x4.`,
    'not-a-number': ({ typed }) => `"${typed}" não é um número inteiro.`,
  },
  {
    'side-out-of-range': ({ min, max }) =>
      `Each side of the board must have ${min} to ${max} cells.`,
    'line-out-of-range': ({ min, max }) =>
      `On this board, the winning line must have ${min === max ? min : `${min} to ${max}`} marks.`,
    'odd-cells': ({ size, nearest }) =>
      `${formatSize(size)} has an odd number of cards, so one would have no pair. Try ${listed(nearest.map(formatSize), 'or')}.`,
    'too-few-cards': ({ min, practice }) =>
      `The board needs at least ${min} cards${practice ? '' : '; smaller ones are for Practice'}.`,
    'deck-unplayable': ({ min }) => `The deck needs at least ${min} different pairs.`,
    'nothing-to-write': () =>
      'For writing, the deck needs cards with no choices whose pair is another word, or words with a voice or a recording.',
    'bad-round': () => 'A round has 1 to 50 cards, in one row: 1x10, for example.',
    'no-questions': ({ min }) =>
      `To ask questions, the deck needs at least ${min} pairs with different answers.`,
    'deck-too-small': ({ pairs, largest }) =>
      `Only ${pairs} pairs of that deck can be dealt together: the largest board that it fills is ${formatSize(largest)}.`,
    'no-ladder': () => 'The strengths 1 to 8 are for boards larger than 3x3, such as 15x15.',
    'name-empty': () => 'The name cannot be blank.',
    'name-too-long': ({ limit }) => `A name can have up to ${limit} characters.`,
    'name-repeated': ({ name }) => `Someone in this match is already called "${name}".`,
    'not-a-size': ({ typed }) => `"${typed}" is not a size: write rows x columns, such as 4x4.`,
    'not-a-number': ({ typed }) => `"${typed}" is not a whole number.`,
  },
);

export const setUpText = translated(
  {
    howMany: 'Quantas pessoas vão jogar?',
    people: (count: number) => `${count} pessoas`,
    yourName: 'Qual é o seu nome?',
    nameOf: (number: number) => `Nome do jogador ${number}`,
    board: 'Tabuleiro',
    cards: 'Cartas',
    aids: {
      reverse: 'Perguntar o outro lado',
      backs: 'Um verso para cada lado do par',
      capitals: 'Só letras maiúsculas',
    },
    together: 'Um time só: cada um vira duas cartas, até acharem todos os pares.',
    heartsFor: (name: string) => `Corações para ${name}`,
    noHearts: 'Nenhum',
    handicap: 'Dar uma vantagem',
    projector: 'No projetor ou na TV, para a turma toda',
    teams: (count: number) => `${count} equipes`,
    howManyTeams: 'Quantas equipes?',
    team: (number: number) => `Equipe ${number}`,
    nameOfTeam: (number: number) => `Nome da equipe ${number}`,

    yours: (name: string) => `${name} (seu)`,
    starts: 'Quem começa',
    largerBoard: (size: string) => `Para jogar com mais, acrescente --size ${size}.`,
    otherSize: 'Outro tamanho',
    askSize: 'Tamanho (linhas x colunas)',
    askLine: 'Quantas marcas em linha vencem?',
    exact: (line: number) => `Linha exata, em que mais de ${line} não vence`,
    opponent: 'Adversário',
    auto: 'Acompanha você a cada partida.',
    strengths: 'A força 1 é a de quem está começando, e a 8 é a do Difícil.',
  },
  {
    howMany: 'How many people will play?',
    people: (count) => `${count} people`,
    yourName: 'What is your name?',
    nameOf: (number) => `Name of player ${number}`,
    board: 'Board',
    cards: 'Cards',
    aids: {
      reverse: 'Ask the other side',
      backs: 'A different back for each side',
      capitals: 'Capital letters only',
    },
    together: 'One team: each turns two cards, until every pair is found.',
    heartsFor: (name) => `Hearts for ${name}`,
    noHearts: 'None',
    handicap: 'Give a head start',
    projector: 'On a projector or a TV, for the whole class',
    teams: (count) => `${count} teams`,
    howManyTeams: 'How many teams?',
    team: (number) => `Team ${number}`,
    nameOfTeam: (number) => `Name of team ${number}`,

    yours: (name) => `${name} (yours)`,
    starts: 'Who starts',
    largerBoard: (size) => `To play with more, add --size ${size}.`,
    otherSize: 'Another size',
    askSize: 'Size (rows x columns)',
    askLine: 'How many marks in a row win?',
    exact: (line) => `Exact line, where more than ${line} does not win`,
    opponent: 'Opponent',
    auto: 'Follows you from match to match.',
    strengths: "Strength 1 is a beginner's, and 8 is Hard's.",
  },
);
