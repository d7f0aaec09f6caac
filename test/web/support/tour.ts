import {
  activate,
  begin,
  button,
  cell,
  entry,
  findPairs,
  pasteList,
  pick,
  pickAll,
  setUp,
  start,
  useList,
  visit,
  writeDeck,
} from './actions.ts';
import { addPhotos, editSide, photosOf } from './photos.ts';
import { tourClasses } from './tour-classes.ts';
import { tourQuests } from './tour-quests.ts';
import { tourStudy } from './tour-study.ts';

const LIST = `sol - sun
lua - moon
chuva - rain
arco-íris - rainbow
nuvem
vento - wind
estrela - star
trovão - thunder
neve - snow
tempestade - storm
`;

const BANK = `Pergunta;A;B;C;D;E;Gabarito
Qual é o maior planeta?;Marte;Júpiter;Saturno;Terra;Vênus;B
Quanto é 7 × 8?;48;54;56;63;64;C
Qual órgão bombeia o sangue?;Coração;Fígado;Pulmão;Rim;Baço;A
Explique a fotossíntese.;;;;;;
`;

const LONG_NAMES = ['Maria Eduarda', 'João Guilherme', 'Ana Carolina', 'Pedro Henrique'].map(
  (name) => `${name} de Albuquerque Cavalcanti`,
);

const SENTENCE =
  'Processo pelo qual as plantas transformam luz, água e gás carbônico em alimento. ';
const DEFINITIONS = Array.from(
  { length: 8 },
  (_, n) =>
    `${`${n} ${SENTENCE.repeat(3)}`.slice(0, 200)}\t${`${SENTENCE.repeat(3).slice(0, 196)} ${n}`}`,
).join('\n');

/** Walks through every screen in Portuguese, and calls `look` with the name of each. */
export async function tour(page, url, look) {
  const open = async (name, fragment = name) => {
    await visit(page, `${url}#/${fragment}`);
    await look(name);
  };
  const press = async (name, appears) => {
    await button(page, name).click();
    await page.locator(appears).first().waitFor();
  };
  const two = ['Ana', 'Bento'];

  await open('home', '');
  await press('Ajustes', 'dialog');
  await look('comfort');
  await open('more', 'more');
  await press('Baixar o Recreio', 'dialog');
  await look('download');
  await open('empty-ranking', 'ranking');
  await open('memory-set-up', 'memory');
  await press('Quem vai jogar?', '.avatars');
  await look('avatars');
  await open('velha-set-up', 'velha');

  await begin(page, { choose: ['people'], names: two });
  await pickAll(page, [4, 1, 0]);
  await look('velha');
  await press('Como jogar', 'dialog');
  await look('help');
  await page.keyboard.press('Escape');
  await press('Desistir', 'dialog');
  await look('question');
  await page.keyboard.press('Escape');
  await pickAll(page, [8, 6, 3, 2]);
  await look('velha-won');
  await press('Análise', '.review');
  await button(page, 'Próximo erro').click();
  await look('velha-review');

  await start(page, url, 'velha', { choose: ['people', '15x15'] });
  await pickAll(page, [112, 113, 96, 128, 98, 126, 97, 127]);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await cell(page, 99).tap();
  await look('velha-15x15');
  await press('Dica', 'dialog');
  await press('Sim', '.numbers');
  await look('velha-hint');
  await tourQuests(page, url, look);

  await start(page, url, 'memory', { choose: ['people'], seed: 'recreio' });
  const rest = await findPairs(page, 2);
  await pickAll(page, [rest[0][0], rest[1][0], ...rest[2], rest[3][1]]);
  await look('memory');

  await start(page, url, 'memory', { choose: ['solo', 'capitals'] });
  await findPairs(page);
  await look('memory-won');
  await press('Análise', '.review');
  await button(page, 'Próxima jogada').click();
  await look('memory-review');

  await start(page, url, 'memory', { choose: ['people', 'words', '10x10', '4'] });
  await pick(page, (await findPairs(page, 2))[0][0]);
  await look('memory-10x10');
  await press('Desistir', 'dialog');
  await page.getByRole('radio').last().check();
  await look('who-resigns');
  await press('Sim', '.seats .out');
  await look('memory-with-someone-out');

  await start(page, url, 'memory', {
    choose: ['people', 'animals', '2x4', '4'],
    names: LONG_NAMES,
  });
  // Three of them tie, and the other gives up.
  const [a, b, c] = await findPairs(page, 1);
  await pickAll(page, [a[0], b[0], ...a, b[0], c[0], ...b]);
  await press('Desistir', 'dialog');
  await press('Sim', '.seats .out');
  await pickAll(page, c);
  await look('long-names');
  await start(page, url, 'memory', { choose: ['people', '4'], names: [...two, '', ''] });

  await writeDeck(page, url, 'Definições', DEFINITIONS);
  await press('Jogar', '[type=submit]');
  await begin(page, { choose: ['solo'] });
  const long = await findPairs(page, 1);
  await pickAll(page, [long[0][0], long[1][0]]);
  await look('memory-long-faces');

  await open('empty-editor', 'edit');
  await writeDeck(page, url, 'O tempo em inglês', LIST);
  await look('editor');
  await press('Compartilhar', 'dialog');
  await look('share');
  const link = await page.getByLabel('Link do baralho').inputValue();
  await page.getByLabel('Quem recebe começa em').selectOption('open');
  await look('share-activity');
  const activity = await page.getByLabel('Link do baralho').inputValue();
  await page.keyboard.press('Escape');
  await press('Imprimir', '.paper');
  await look('print');
  for (const kind of ['matching', 'writing', 'choosing', 'bingo']) {
    await setUp(page, { choose: [kind] });
    await look(`print-${kind}`);
  }
  await press('Sortear na tela', '.call');
  await look('bingo-ready');
  await activate(page, 'Sortear');
  await activate(page, 'Resposta');
  await look('bingo-caller');
  await press('Conferir', 'dialog');
  await page.getByLabel('Número da cartela').selectOption('7');
  await look('bingo-check');
  await open('activity', activity.split('#/')[1]);
  await open('shared-deck', link.split('#/')[1]);
  await open('damaged-link', link.split('#/')[1].slice(0, -12));

  await visit(page, `${url}#/edit`);
  await pasteList(page, 'gato;cat;chat\ncão;dog;chien');
  await look('import-doubt');
  await page.locator('.import textarea').fill(BANK);
  await button(page, 'Usar 3 pares').waitFor();
  await look('import');
  await useList(page);
  await page.getByLabel('Pasta').fill('5º ano');
  await entry(page, 'Frente', 4).fill('muito '.repeat(35));
  await look('editor-questions');
  await press('Linha 2', 'dialog');
  await look('editor-row');
  await page.keyboard.press('Escape');
  await press('Jogar', '[type=submit]');
  await begin(page, { choose: ['quiz', 'people'] });
  await pick(page, 4);
  await look('quiz-five-choices');
  await visit(page, `${url}#/decks`);
  await page.getByText('5º ano (1)').click();
  await look('deck-folders');
  await press('Mais opções: Meu baralho', 'dialog');
  await look('deck-menu');
  await writeDeck(page, url, 'Nossa turma', 'bola\ncasa\ndado\nmesa\ntartaruga');
  await press('Fazer pares', 'dialog .pair');
  await look('make-pairs');
  await page.keyboard.press('Escape');
  await press('Pôr figuras', '.card-grid .picture');
  await addPhotos(page, await photosOf(page, ['Vovó.jpg']));
  await page.locator('.card-grid img').first().waitFor();
  await look('editor-cards');
  await editSide(page, 'Frente', 4);
  await press('Figura', '.gallery');
  await look('picture-chooser');
  await page.keyboard.press('Escape');
  await button(page, 'Pronto').click();
  await editSide(page, 'Frente', 6);
  await look('photo-card');
  await page.keyboard.press('Escape');
  await press('Imprimir', '.paper');
  await look('print-pictures');
  await writeDeck(page, url, 'Frações', '🟦⬜ = 🔊 meio\n🟦🟦⬜ = 2/3\n🟦🟦🟦⬜⬜⬜⬜⬜ = 3/8');
  await look('editor-fractions');
  await visit(page, `${url}#/words`);
  await page.getByLabel('BA BE BI BO BU').check();
  await look('literacy');
  await page.getByLabel('As minhas').check();
  await page.locator('textarea').fill('bola, pizza');
  await page.getByLabel('Separar sílabas').check();
  await page.getByText('Corrigir as sílabas').click();
  await look('literacy-own-words');
  await visit(page, `${url}#/memory`);
  await setUp(page, { choose: ['practice', 'group maths', 'counting', '3x4'] });
  await look('deck-group');
  await begin(page);
  await findPairs(page, 3);
  await look('memory-two-backs');
  await visit(page, `${url}#/memory`);
  await setUp(page, { choose: ['fractions', 'open'] });
  await begin(page);
  await pick(page, (await findPairs(page, 2))[0][0]);
  await look('memory-open');
  await visit(page, `${url}#/memory`);
  await begin(page, { choose: ['memory'] });

  await tourClasses(page, url, look);

  await open('school');
  await open('rooms');
  await press('Jogo da Memória', '[type=submit]');
  await setUp(page, { choose: ['animals', '4x4', '2'] });
  await look('room-set-up');
  await press('Jogar', '.lobby');
  await look('lobby');
  const code = (await page.locator('.lobby input').inputValue()).split('/').at(-1);
  const body = JSON.stringify({ v: 1, speaks: 2, code, name: 'Bento', token: code.repeat(3) });
  await fetch(new URL('rooms/enter', url), { method: 'POST', body });
  await page.reload();
  await page.locator('.room-note.warning').waitFor();
  await look('room-with-someone-away');
  await press('Opções da sala', 'dialog');
  await look('room-options');
  await open('no-such-room', 'room/FH7K2Q');
  const opened = JSON.stringify({
    v: 1,
    speaks: 2,
    board: { game: 'velha', rows: 3, cols: 3 },
    seats: 2,
    name: 'Bento',
    token: code.repeat(2),
  });
  const other = await (
    await fetch(new URL('rooms/open', url), { method: 'POST', body: opened })
  ).json();
  await visit(page, `${url}#/room/${other.code}`);
  await page.getByRole('textbox').waitFor();
  await look('join');

  for (const name of ['decks', 'ranking', 'history', 'players']) await open(name);
  await visit(page, `${url}#/ranking`);
  await page.locator('.count, .points').evaluateAll((cells) => {
    for (const cell of cells) cell.textContent = '888';
  });
  await look('ranking-of-hundreds');
  await open('home-with-a-match', '');
  await tourStudy(page, url, look);
}
