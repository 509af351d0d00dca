import { expect, test } from 'vitest';
import { newTable, refusalOf } from '../../../../test/table';

function noteOf(text: string) {
  const table = newTable('sum');
  const { id: noteId } = table.play('note.create', { title: 'HIDDEN title', text });
  return { ...table, noteId, drawn: () => table.play('note.get', { id: noteId }).note };
}

test('each tick is one undo step, and never lands on another line after an edit', () => {
  const { play, noteId, drawn } = noteOf('---\r\na: b\r\n---\r\n- [ ] Oil\r\n> 1. [x] Oil');
  const { version, html } = drawn();
  expect(html.match(/(?<=checkbox" data-line=")\d/g)).toEqual(['3', '4']);
  play('note.tick', { noteId, version, line: 3, ticked: true });
  play('note.tick', { noteId, version, line: 4, ticked: false });
  expect(drawn().text).toBe('---\r\na: b\r\n---\r\n- [x] Oil\r\n> 1. [ ] Oil');
  play('history.undo', {});
  expect(drawn().text).toContain('- [x] Oil\r\n> 1. [x] Oil');
  expect(refusalOf(() => play('note.tick', { noteId, line: 1, ticked: true })).code).toBe('note.noBox');
  play('note.update', { id: noteId, text: '- [ ] Oil\n'.repeat(5) });
  expect(refusalOf(() => play('note.tick', { noteId, version, line: 3, ticked: true })).code).toBe(
    'note.changed',
  );
});

test('a passage of a GM-only note is shown alone, and stays itself after an edit', () => {
  const text = [
    'HIDDEN before',
    '> [!read] HIDDEN cue',
    '> Two **coins**[^1] %% HIDDEN',
    '> HIDDEN %% for [[HIDDEN title]].',
    '> > [!secret]',
    '> > HIDDEN',
    '',
    '> [!secret]',
    '> > [!quote]',
    '> > HIDDEN',
    '',
    '- > [!quote] Alone',
    '',
    '[^1]: HIDDEN',
  ];
  const { play, noteId } = noteOf(text.join('\n'));
  const show = (line: number) => play('display.showPassage', { noteId, line });
  const handout = () => play('display.preview', {}).handout;
  show(11);
  expect(handout().text).toBe('<p>Alone</p>\n');
  expect([0, 7, 8].map((line) => refusalOf(() => show(line)).code)).toEqual([
    'note.noPassage',
    'note.noPassage',
    'note.hiddenPassage',
  ]);
  show(1);
  play('note.update', { id: noteId, text: '\n> [!read] HIDDEN' });
  expect(handout()).toMatchObject({ title: '', text: '<p>Two <strong>coins</strong>  for ….</p>\n' });
  play('note.delete', { id: noteId });
  expect(handout()).toBeNull();
});

test('a passage of one line under no title is shown', () => {
  const { play, noteId } = noteOf('> [!read]\n> It rains.\n');
  play('display.showPassage', { noteId, line: 0 });
  expect(play('display.preview', {}).handout.text).toBe('<p>It rains.</p>\n');
});

test('code is a button when it is a roll line, and only then', () => {
  const codes = [
    'perception hard',
    'sum 45',
    'mara perception',
    '2d6',
    'mara -3',
    '> hi',
    'sum 45 = 12',
    'p',
    'ls',
  ];
  const { add, drawn } = noteOf(codes.map((code) => `\`${code}\``).join(' '));
  add('Mara');
  const buttons = [...drawn().html.matchAll(/data-(roll|test)="[^"]*">([^<]*)/g)];
  expect(buttons.map(([, kind, words]) => `${kind} ${words}`)).toEqual([
    'test perception hard',
    'roll sum 45',
    'roll mara perception',
    'roll 2d6',
  ]);
});
