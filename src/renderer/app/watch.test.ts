import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { checkAnswers, watch } from './watch';

const app = vi.hoisted(() => ({ rounds: [], listeners: [] }));

vi.mock('./bridge.svelte', () => ({
  bridge: {
    call: (_, questions) => new Promise((resolve) => app.rounds.push({ questions, resolve })),
    subscribe: (listener) => app.listeners.push(listener),
  },
  track: () => undefined,
  whileBusy: (work) => work,
}));

beforeEach(() => {
  app.rounds.length = 0;
});

const answer = (value, serial) => ({ ok: true, value, parts: ['note'], serial });

async function reply(...replies) {
  await setImmediate();
  const { questions, resolve } = app.rounds.shift();
  resolve({ ok: true, value: replies });
  await setImmediate();
  return questions;
}

async function change(parts, serial) {
  for (const listener of app.listeners) listener({ type: 'changed', parts, serial });
  await setImmediate();
}

function watching(name = 'notes.list') {
  const shown = [];
  const stop = watch(name, '{}', (given) => shown.push(given.ok ? given.value : given.problem.code));
  onTestFinished(() => void stop());
  return { shown, stop };
}

test('a query is asked again only when something that it read changes', async () => {
  const { shown } = watching();
  await reply(answer('first', 1));
  await change(['character'], 2);
  await change(['note'], 1);
  expect(app.rounds).toEqual([]);
  await change(['note'], 3);
  await reply(answer('second', 3));
  await change(['*'], 4);
  await reply(answer('third', 4));
  expect(shown).toEqual(['first', 'second', 'third']);
});

test('an answer that a change overtook is never shown', async () => {
  const { shown } = watching();
  await change(['note'], 2);
  await reply(answer('stale', 1));
  await reply(answer('fresh', 2));
  expect(shown).toEqual(['fresh']);
});

test('an answer that has seen the change is not asked for twice', async () => {
  const { shown } = watching();
  await change(['note'], 2);
  await reply(answer('fresh', 2));
  expect([shown, app.rounds]).toEqual([['fresh'], []]);
});

test('a refusal is asked again after any change', async () => {
  const { shown } = watching();
  await reply({ ok: false, problem: { code: 'row.missing' } });
  await change(['character'], 1);
  await reply(answer('back', 1));
  expect(shown).toEqual(['row.missing', 'back']);
});

test('one round checks every answer, and only the outdated ones are shown again', async () => {
  const [list, twin, pinned] = [watching(), watching(), watching('notes.pinned')];
  const first = (number, value) => ({ number, difference: { is: answer(value, 1) } });
  expect(await reply(first(7, 'list'), first(8, 'pinned'))).toHaveLength(2);
  checkAnswers();
  const questions = await reply(null, {
    number: 9,
    difference: { fields: [['value', { is: 'more pinned' }]] },
  });
  expect(questions.map(({ edition }) => edition)).toEqual([7, 8]);
  expect([list.shown, twin.shown, pinned.shown]).toEqual([['list'], ['list'], ['pinned', 'more pinned']]);
});

test('once stopped, it shows and asks nothing', async () => {
  const { shown, stop } = watching();
  stop();
  await reply(answer('late', 1));
  await change(['note'], 2);
  expect([shown, app.rounds]).toEqual([[], []]);
});
