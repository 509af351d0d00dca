import { EditorState } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesAround } from './changes';
import { callout, cycled, wrapped } from './formats';
import { wholeFrontMatter } from './front-matter';
import { hiding, keepingHidden } from './secrecy';

/** The selection is written `‹so›`. */
function stateOf(marked: string) {
  const selection = { anchor: marked.indexOf('‹'), head: marked.indexOf('›') - 1 };
  return EditorState.create({ doc: marked.replace(/[‹›]/g, ''), selection, extensions: wholeFrontMatter });
}

function written(state: EditorState) {
  const { from, to } = state.selection.main;
  return `${state.sliceDoc(0, from)}‹${state.sliceDoc(from, to)}›${state.sliceDoc(to)}`;
}

const formats = {
  bold: keepingHidden(wrapped('**')),
  italic: wrapped('*'),
  hidden: hiding,
  list: keepingHidden(cycled('- ', '1. ')),
  read: callout('read'),
};

test.each([
  ['bold', 'a ‹wet ›mill', 'a **‹wet›** mill'],
  ['bold', 'a **‹wet›** mill', 'a ‹wet› mill'],
  ['bold', 'a ‹**wet**› mill', 'a ‹wet› mill'],
  ['bold', 'a w‹›et mill', 'a **w‹›et** mill'],
  ['bold', 'a ‹›', 'a **‹›**'],
  ['bold', 'a **‹›**', 'a ‹›'],
  ['bold', 'a **wet‹›**', 'a **wet**‹›'],
  ['bold', '‹- one\n\n## two›', '- **‹one**\n\n## **two›**'],
  ['bold', '- **‹one**\n\n## **two›**', '- ‹one\n\n## two›'],
  ['bold', '‹**one** and **two**›', '‹one and two›'],
  ['italic', '**‹wet›**', '***‹wet›***'],
  ['italic', '***‹wet›***', '**‹wet›**'],
  ['hidden', '‹one\n\ntwo\n›', '%%‹one\n\ntwo›%%\n'],
  ['hidden', '‹a %%lie%% b›', '%%‹a lie b›%%'],
  ['hidden', '‹%%a%% b %%c%%›', '%%‹a b c›%%'],
  ['hidden', '%%a li‹e%% b› c', '%%a li‹e b›%% c'],
  ['hidden', '%%a l‹›ie b%%', '%%a l‹›ie b%%'],
  ['hidden', '%%‹a lie›%%', '‹a lie›'],
  ['hidden', '‹%%a lie%%\n›', '‹a lie\n›'],
  ['hidden', '%%a lie‹›%%', '%%a lie%%‹›'],
  ['hidden', 'a %%‹›%%', 'a ‹›'],
  ['hidden', '‹> [!secret]\n> a›\n> lie', '‹> [!secret]\n> a›\n> lie'],
  ['bold', '‹---\nis: dead\n---\nJo›', '‹---\nis: dead\n---\n**Jo›**'],
  ['bold', '> [!secret]\n> ‹lie›', '> [!secret]\n> **‹lie›**'],
  ['list', '‹Jo\n\n> [!secret]\n> lie›', '- ‹Jo\n\n> [!secret]\n> lie›'],
  ['list', '‹one\n\ntwo›', '- ‹one\n\n- two›'],
  ['list', '> - one‹›', '> 1. one‹›'],
  ['list', '1. one‹›', 'one‹›'],
  ['read', 'Mist‹›\nRats', '> [!read]\n> Mist‹›\n\nRats'],
  ['read', '> [!read]\n> Mist‹›\n> Fog', 'Mist‹›\nFog'],
  ['read', '> [!secret]\n> Mist‹›', '> [!secret]\n> Mist‹›'],
])('%s makes %j into %j', (format, before, after) => {
  const state = stateOf(before);
  expect(written(state.update(formats[format](state)).state)).toBe(after);
});

test('a change from outside gives the new text, wherever the cursor is', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', 'mill'), maxLength: 30 });
  await fc.assert(
    fc.property(text, text, fc.nat(), (doc, after, at) => {
      const changes = changesAround(doc, after, at % (doc.length + 1));
      expect(EditorState.create({ doc }).update({ changes }).state.doc.toString()).toBe(after);
    }),
  );
});

test.each([
  ['‹›---\nplot: he lies\n---\nText', 'A', '---\nplot: he lies\n---\nA‹›\nText'],
  ['\n‹›\n---\nplot: he lies\n---', 'A', '\n\n---\nplot: he lies\n---\nA‹›'],
  ['‹›---\nplot: he lies\n---', '\n', '\n‹›---\nplot: he lies\n---'],
  ['---\n‹›plot: he lies\n---', 'A', '---\nA‹›plot: he lies\n---'],
  ['‹›Text', 'A', 'A‹›Text'],
  ['---‹›\nplot: he lies\n---', 'A', '---\nplot: he lies\n---\nA‹›'],
  ['---\nplot: he lies\n---‹›\nText', 'A', '---\nplot: he lies\n---\nA‹›\nText'],
  ['---\nplot: he lies\n‹›---', 'A', '---\nplot: he lies\nA‹›\n---'],
  ['---\nplot: he lies\n‹›---', ' ', '---\nplot: he lies\n‹›---'],
  ['---\nplot: he lies\n---‹›', '\n', '---\nplot: he lies\n---\n‹›'],
  ['‹›---\nplot: he lies\n---', '---\na: b\n---\n', '---\nplot: he lies\n---\n---\na: b\n---\n‹›'],
  ['---\na: b\n--‹›\nText\n\n---', '-', '---\na: b\n---‹›\nText\n\n---'],
])('nothing that is typed breaks front matter: %j and %j', (before, typed, after) => {
  const state = stateOf(before);
  expect(written(state.update(state.replaceSelection(typed), { userEvent: 'input.type' }).state)).toBe(after);
});

test.each([
  ['---\nplot: he lies\n---\n‹›Text', null],
  ['---\n‹›plot: he lies\n---', null],
  ['---\nplot: he lies\n---‹›', null],
  ['---\nplot: he lies‹›\n---', '---\nplot: he lie‹›\n---'],
  ['---\n\n---‹›', '---\n\n--‹›'],
  ['‹---›\nplot: he lies\n---', '‹›\nplot: he lies\n---'],
])('Backspace breaks front matter only once it is empty, or with a fence selected: %j', (before, after) => {
  const state = stateOf(before);
  const { from, to, empty } = state.selection.main;
  const changes = { from: from - Number(empty), to };
  expect(written(state.update({ changes, userEvent: 'delete.backward' }).state)).toBe(after ?? before);
});
