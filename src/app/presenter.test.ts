import { expect, test, vi } from 'vitest';
import { memoryPlan, person, pickAll, solutionOf, startMatch } from '../../test/support/matches.ts';
import { student, wordsDeck } from '../../test/support/studying.ts';
import { stateLine } from './narration.ts';
import { Presenter } from './presenter.ts';

/** A local match that poses as a room, seen from the last of three seats. */
function watchedRoom() {
  const referee = startMatch(memoryPlan({ players: ['Ana', 'Bia', 'Caio'].map(person) }));
  const room = { seat: 2, connected: true, hosting: [] };
  const frame = () => ({ ...referee.frame(), room: { ...room } });
  const timers = new Set();
  const table = {
    frame,
    watch: (watcher) => referee.watch((_, events) => watcher(frame(), events)),
    send: vi.fn((command) => referee.send(command)),
  };
  const presenter = new Presenter(table, {
    lang: () => 'pt',
    later: (_, act) => timers.add(act) && (() => timers.delete(act)),
    show() {},
  });
  return {
    ...{ referee, room, table, presenter },
    // The first cards of four different pairs.
    cells: solutionOf(referee.record.setup).filter((_, index) => index % 2 === 0),
    faceUp: () => presenter.scene.view.faces.flatMap((face, cell) => (face === null ? [] : cell)),
    finishReading() {
      for (const act of [...timers]) timers.delete(act) && act();
    },
  };
}

const sorted = (...cells) => cells.sort((a, b) => a - b);

test("each miss in a room gets its reading time, which only one's own flip cuts short", async () => {
  const { referee, presenter, table, cells, faceUp, finishReading } = watchedRoom();
  const [a, b, c, d] = cells;
  await pickAll(referee, [a, b, c, d]);
  expect(faceUp()).toEqual(sorted(a, b));
  expect(await presenter.send({ type: 'pick', cells: [a] })).toBe(false);
  expect(table.send).not.toHaveBeenCalled();

  finishReading();
  expect(faceUp()).toEqual(sorted(c, d));
  await presenter.send({ type: 'pick', cells: [a] });
  expect(faceUp()).toEqual([a]);
});

test('with no connection the screen says so, and a pick is refused at once', async () => {
  const { presenter, room, table } = watchedRoom();
  room.connected = false;
  expect(stateLine(table.frame(), 'pt')).toBe('A conexão caiu. Tentando voltar...');
  expect(await presenter.send({ type: 'pick', cells: [0] })).toBe(false);
  expect(presenter.scene.message.text).toBe('Sem conexão: nada foi enviado.');
  expect(table.send).not.toHaveBeenCalled();
});

test('a miss that ends a round is corrected before the result, and none right is no party', async () => {
  const referee = student(wordsDeck(4)).start({ round: 'choose', rows: 1, cols: 1 });
  const presenter = new Presenter(referee, { lang: () => 'pt', later: () => () => {}, show() {} });
  const [{ view }, [[, right]]] = [referee.frame(), referee.record.setup.pairs];
  const wrong = view.asking.choices.findIndex((face) => face !== right);
  await presenter.send({ type: 'pick', cells: [view.legal[wrong]] });
  expect(presenter.scene).toMatchObject({
    isHeld: true,
    view: { outcome: null, correction: { right } },
  });
  presenter.finishReading();
  expect([stateLine(presenter.scene.frame, 'pt'), presenter.scene.celebrating]).toEqual([
    'Pronto! Acertos: 0 de 1.',
    null,
  ]);
});
