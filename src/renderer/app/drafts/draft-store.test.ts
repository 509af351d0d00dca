import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DraftStore } from './draft-store';
import { slot } from './slots';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const body = slot('note.update', { id: 7 }, 'text');
const wait = (time = 0) => vi.advanceTimersByTimeAsync(time);

function newStore() {
  const calls = [];
  const drafts = new DraftStore(({ value }) => new Promise((resolve) => calls.push({ value, resolve })));
  drafts.enter(1);
  return {
    drafts,
    sent: () => calls.map(({ value }) => value),
    shown: (to = body) => drafts.get(to.key)?.value,
    refusals: () => drafts.refused.map(({ text, problem }) => `${text}: ${problem.code}`),
    type(value, timing = { send: 'now' }, { input, ...to } = body, opening = 1) {
      drafts.put({ ...to, opening, value, input: input(value), label: '', text: value }, timing);
    },
    async answer(code?, index = -1) {
      calls.at(index).resolve(code ? { ok: false, problem: { code } } : { ok: true, value: null });
      await wait();
    },
  };
}

test('a value has one key, however a field spells it', () => {
  expect(slot('session.attend', { id: 1, characterId: 2 }, 'present').key).toBe(
    slot('session.attend', { characterId: 2, id: 1 }, 'present').key,
  );
  expect(slot('note.update', { id: 7 }, 'title').key).not.toBe(body.key);
  expect(slot('note.update', { id: 8 }, 'text').key).not.toBe(body.key);
});

test('someone who never pauses is saved all the same', async () => {
  const { type, sent } = newStore();
  for (const text of ['a', 'ab', 'abc', 'abcd']) {
    type(text, { send: 'soon' });
    await wait(200);
  }
  expect(sent()).toEqual(['abc']);
});

test('a value that must be whole waits for a flush', async () => {
  const { drafts, type, sent } = newStore();
  type('1', { send: 'later' });
  await wait(60_000);
  type('12', { send: 'later' });
  drafts.flush();
  drafts.flush();
  expect(sent()).toEqual(['12']);
});

test('a stored draft ends, but not under the GM’s fingers', async () => {
  const { drafts, type, answer, shown } = newStore();
  type('Old ', { send: 'now', editing: true });
  await answer();
  expect([shown(), drafts.unsaved]).toEqual(['Old ', []]);
  drafts.leave(drafts.get(body.key).id);
  expect(shown()).toBeUndefined();
});

test('the answer to an older value does not end a newer one', async () => {
  const { type, answer, shown, refusals } = newStore();
  type('FIRST');
  type('FIRST SECOND');
  await answer(undefined, 0);
  expect(shown()).toBe('FIRST SECOND');
  await answer('input.tooLong');
  expect(refusals()).toEqual(['FIRST SECOND: input.tooLong']);
});

test('what a failing disk refused is sent again, by itself or once the file is back', async () => {
  const { drafts, type, answer, sent, shown } = newStore();
  type('FIRST');
  await answer('file.full');
  await wait(5000);
  await answer('file.full');
  drafts.resume();
  await answer();
  await wait(60_000);
  expect([sent(), shown()]).toEqual([['FIRST', 'FIRST', 'FIRST'], undefined]);
});

test.each(['input.tooLong', 'row.missing'])('%s waits for the GM', async (code) => {
  const { drafts, type, answer, sent, shown } = newStore();
  type('Text');
  await answer(code);
  const { id } = drafts.get(body.key);
  drafts.leave(id);
  drafts.flush();
  drafts.resume();
  await wait(60_000);
  expect([sent(), shown()]).toEqual([['Text'], 'Text']);
  drafts.discard(id);
  expect(drafts.unsaved).toEqual([]);
});

test.each(['typed', 'sent', 'refused', 'late'])(
  'a %s draft never follows to another campaign',
  async (stage) => {
    const { drafts, type, answer, sent, shown, refusals } = newStore();
    if (stage !== 'late') type('Stray', { send: stage === 'typed' ? 'soon' : 'now' });
    if (stage === 'refused') await answer('file.lost');
    const before = sent();
    drafts.enter(2);
    if (stage === 'sent') await answer('file.lost');
    if (stage === 'late') type('Stray');
    drafts.flush();
    drafts.resume();
    await drafts.send(drafts.refused[0].id);
    await wait(60_000);
    expect([sent(), shown(), refusals()]).toEqual([before, undefined, ['Stray: operation.campaignLeft']]);
  },
);

test('a draft that was stored just before the campaign changed is done with', async () => {
  const { drafts, type, answer } = newStore();
  type('In time');
  drafts.enter(2);
  await answer();
  expect(drafts.unsaved).toEqual([]);
});

test('a refused draft does not pass to the line that takes its place', async () => {
  const { drafts, type, answer, shown, refusals } = newStore();
  const damage = slot('sheet.set', { id: 1, game: 'sigil', path: ['weapons', 0, 'damage'] }, 'value');
  type('2D+', { send: 'now' }, damage);
  await answer('input.invalid');
  type('Text');
  await answer('input.tooLong');
  drafts.linesMoved();
  expect([shown(damage), shown()]).toEqual([undefined, 'Text']);
  expect(refusals()).toContain('2D+: operation.linesMoved');
});
