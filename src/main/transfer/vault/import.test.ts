import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explainFile } from '@shared/files/vaults';
import { noteHtml } from '@main/campaign/notes/markdown/html';
import { scratchFolder } from '../../../../test/table';
import { filesUnder, sampleVault, startWithVaults, zipOf } from '../../../../test/vaults';
import { diskFolder } from './in/folder';

const sample = filesUnder(sampleVault);

test.each([
  ['a folder', sample],
  ['a zip', zipOf({ ...sample, '__MACOSX/vault/._People': 'x' })],
])('the sample vault, as %s', async (_, given) => {
  const { call, preview, bring, notes, html, rows, workspace } = await startWithVaults();
  const mara = await call('character.create', { name: 'Mara Quill' });
  const before = rows();
  const found = await preview(given);
  expect(rows()).toEqual(before);
  expect(found).toMatchObject({
    name: 'vault',
    folders: 4,
    pictures: 1,
    leftOut: [],
    missing: ['The Heron'],
  });
  expect(found.remarks.map((remark) => explainFile(remark, 'en'))).toEqual([
    'People/Le Passeur.md: a picture on the web stays a link, and is not fetched.',
    'Places/Old Mill.md: kept as code, and not run: dataview.',
  ]);

  expect(await bring(given)).toMatchObject({ added: 5, folders: 4, pictures: 1 });
  expect(Object.values(notes()).map(({ secret }) => secret)).toEqual(Array(9).fill(1));
  const passeur = notes()['People/Le Passeur'];
  const drawn = await html('People/Le Passeur');
  expect(drawn.split(`href="#/characters/${mara.id}"`)).toHaveLength(3);
  expect(drawn.match(/data-create="[^"]*"|<img/g)).toEqual(['data-create="The Heron"', '<img']);
  expect(await html('Places/Old Mill')).toContain(`href="#/notes/${passeur.id}">old tam`);
  expect(await html('Sessions/Séance 4')).toContain(`href="#/notes/${notes()['Places/Old Mill'].id}">cellar`);
  expect(noteHtml(workspace.campaign.db, passeur, 'players')).not.toMatch(
    /drowned|poisoned|the toll|no bottom/,
  );

  await call('history.undo');
  expect(rows()).toEqual(before);
});

describe('importing again', () => {
  const first = { 'V/Places/Mill.md': 'one', 'V/Places/Ford.md': 'ford', 'V/Index.md': 'index' };
  const second = { ...first, 'V/Places/Mill.md': 'two' };

  async function imported() {
    const started = await startWithVaults();
    await started.bring(first);
    const edit = (patch) => started.call('note.update', { id: started.notes()['Places/Mill'].id, ...patch });
    const texts = () =>
      Object.fromEntries(Object.entries(started.notes()).map(([path, { text }]) => [path, text]));
    return { ...started, edit, texts };
  }

  test('updates, and keeps what the GM did to a note besides its text', async () => {
    const { bring, edit, notes } = await imported();
    await edit({ title: 'Watermill', secret: false });
    expect(await bring(second)).toMatchObject({ added: 0, folders: 0, updated: 1, unchanged: 2 });
    expect(notes()['Places/Watermill']).toMatchObject({ text: 'two', secret: 0 });
  });

  test.each([
    [undefined, ['mine']],
    ['replace', ['two']],
    ['both', ['mine', 'two']],
  ] as const)('asks about a note edited on both sides: %s', async (choice, expected) => {
    const { bring, preview, edit, rows } = await imported();
    await edit({ text: 'mine' });
    expect((await preview(first)).notes.map(({ fate }) => fate)).toEqual(['same', 'same', 'same']);
    expect((await preview(second)).notes).toContainEqual(
      expect.objectContaining({ path: 'Places/Mill.md', fate: 'conflict' }),
    );
    await bring(second, { conflicts: choice ? { 'Places/Mill.md': choice } : {} });
    await bring(second);
    expect(
      rows()
        .note.filter(({ title }) => title === 'Mill')
        .map(({ text }) => text),
    ).toEqual(expected);
  });

  test('follows a file that was moved or renamed, and a folder that gained its own note', async () => {
    const { bring, texts } = await imported();
    await bring({ 'V/Ruins/Old mill.md': 'one', 'V/Places/Ford.md': 'ford', 'V/Places/Places.md': 'all' });
    expect(texts()).toEqual({
      Index: 'index',
      Places: 'all',
      'Places/Ford': 'ford',
      Ruins: '',
      'Ruins/Old mill': 'one',
    });
  });

  test('knows the vault under another name, and a part of it, but not another vault', async () => {
    const { bring, texts, rows } = await imported();
    const renamed = Object.entries(second).map(([path, text]) => [path.replace('V', 'V-main'), text]);
    expect(await bring(Object.fromEntries(renamed))).toMatchObject({ added: 0, updated: 1 });
    expect(await bring({ 'Places/Ford.md': 'ford', 'Places/Mill.md': 'three' })).toMatchObject({
      added: 0,
      kept: 1,
    });
    await bring({ 'Mill.md': 'four' }, { edited: 'replace' });
    expect(texts()['Places/Mill']).toBe('four');
    expect(await bring({ 'Other/Index.md': 'another index' })).toMatchObject({ added: 1 });
    expect(rows().note).toHaveLength(5);
  });

  test('asks about a note of the same title that was written here', async () => {
    const { call, bring, notes } = await startWithVaults();
    await call('note.create', { title: 'Index', text: 'typed' });
    expect(await bring(first)).toMatchObject({ added: 2, kept: 1 });
    expect(notes().Index.text).toBe('typed');
  });

  test('puts a new note with its folder’s owner', async () => {
    const { call, bring, notes } = await imported();
    const { id } = await call('note.become', { id: notes().Places.id, kind: 'world' });
    await bring({ ...first, 'V/Places/Weir.md': 'weir' });
    expect(['Places', 'Places/Mill', 'Places/Weir', 'Index'].map((path) => notes()[path].worldId)).toEqual([
      id,
      id,
      id,
      null,
    ]);
  });
});

test('namesakes in different folders each keep their links, and a changed picture makes no twin', async () => {
  const { bring, html, notes, rows } = await startWithVaults();
  const files = {
    'V/A/map.gif': 'GIF89a north',
    'V/B/map.gif': 'GIF89a south',
    'V/A/Inn.md': '![[map.gif]] ![](../B/map.gif) [[Inn/Inn]] [[B]]',
    'V/Inn/Inn.md': '[[../A/Inn]]',
    'V/Inn/Cellar.md': '',
    'V/B/Inn.md': '',
    'V/C/B.md': 'the real one',
  };
  await bring(files);
  const drawn = await html('A/Inn');
  expect(drawn.match(/(?<=src="pictures\/)\w+/g)).toEqual(rows().library_picture.map(({ hash }) => hash));
  expect(drawn.match(/(?<=#\/notes\/)\d+/g)?.map(Number)).toEqual([notes().Inn.id, notes()['C/B'].id]);
  expect(await html('Inn')).toContain(`#/notes/${notes()['A/Inn'].id}"`);
  expect(await bring({ ...files, 'V/A/map.gif': 'GIF89a redrawn' })).toMatchObject({ pictures: 1, added: 0 });
  expect(rows().library_picture).toHaveLength(2);
  expect(await html('A/Inn')).not.toBe(drawn);
});

test('a note becomes a character once, with its picture and nothing hidden in a public field', async () => {
  const { call, bring, preview, notes, rows, refusal } = await startWithVaults();
  const uses = {
    'People/Le Passeur.md': 'character',
    'Tables/Rumours.md': 'skip',
    'Tables/Strangers.md': 'skip',
  } as const;
  expect((await preview(sample)).notes.filter(({ declared }) => declared)).toMatchObject([
    { path: 'People/Le Passeur.md' },
  ]);
  expect(await bring(sample, { uses })).toMatchObject({ characters: 1, added: 3 });
  expect(await bring(sample, { uses })).toMatchObject({ characters: 0, added: 0 });
  const [character] = rows().character;
  expect(character).toMatchObject({
    name: 'Le Passeur',
    kind: 'npc',
    role: '',
    description: '',
    portrait: rows().library_picture[0].hash,
  });
  expect(notes()['Le Passeur']).toMatchObject({ characterId: character.id, secret: 1 });
  expect(notes().Tables).toBeUndefined();
  expect(await refusal('note.become', { id: (await call('note.create')).id, kind: 'world' })).toBe(
    'note.untitled',
  );
});

test('a Word file keeps its headings, tables and links', async () => {
  const { bring, notes } = await startWithVaults();
  const space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const run = (text, marks = '') =>
    `<w:r><w:rPr>${marks}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const row = (...cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc><w:p>${run(cell)}</w:p></w:tc>`).join('')}</w:tr>`;
  const word = zipOf({
    'word/footnotes.xml': `<w:footnotes ${space}><w:footnote w:id="1"><w:p>${run('A lie.')}</w:p></w:footnote></w:footnotes>`,
    'word/document.xml': `<w:document ${space}><w:body>
      <w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run('L’écluse')}</w:p>
      <w:p>${run('Green', '<w:b/>')}${run(' lamp of [[Old Tam]]')}<w:r><w:footnoteReference w:id="1"/></w:r></w:p>
      <w:tbl>${row('d4', 'Visitor')}${row('1-4', 'a|b')}</w:tbl></w:body></w:document>`,
  });
  await bring({ 'Lock.docx': word });
  expect(notes().Lock.text).toBe(
    '# L’écluse\n\n**Green** lamp of [[Old Tam]][^foot1]\n\n| d4 | Visitor |\n|---|---|\n| 1-4 | a\\|b |\n\n[^foot1]: A lie.',
  );
});

test('text is read in the encoding that it was saved in', async () => {
  const { bring, notes } = await startWithVaults();
  const text = 'Séance du moulin, près de la forêt';
  await bring({
    'a.txt': Buffer.from(`${text}\r\n`, 'latin1'),
    'b.md': Buffer.from(`\ufeff${text}\r\n`, 'utf16le'),
    'c.md': `\ufeff${text.normalize('NFD')}\n`,
    'd.md': '```\ncode\n```\n',
    'e.md': 'é\n\ufeff# Title',
  });
  expect(Object.values(notes()).map((note) => note.text)).toEqual([
    ...Array(3).fill(`${text}\n`),
    '```\ncode\n```\n',
    'é\n# Title',
  ]);
});

test('the names in a zip made by Windows keep their accents', async () => {
  const zip = Buffer.from(zipOf({ 'SXances\\ZtX.md': 'a', 'b.md': 'b' })).toString('latin1');
  const { bring, notes } = await startWithVaults();
  await bring(Buffer.from(zip.replaceAll('SXances\\ZtX', 'S\x82ances\\\x90t\x82'), 'latin1'));
  expect(notes()['Séances/Été'].text).toBe('a');
});

test('what cannot come is listed by file and cause, and the rest comes', async () => {
  const { preview, bring } = await startWithVaults();
  const files = {
    'a.pdf': '%PDF',
    'b.docx': 'not a zip',
    'c.png': '<svg/>',
    'd.md': 'x'.repeat(1_000_001),
    'e.md': Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0', 'latin1'),
    'f.md': '',
    '.DS_Store': 'x',
  };
  expect((await preview(files)).leftOut.map(({ path, problem }) => `${path} ${problem.code}`)).toEqual([
    'a.pdf vault.otherKind',
    'b.docx vault.badWord',
    'c.png picture.unreadable',
    'd.md vault.tooLong',
    'e.md vault.notText',
  ]);
  expect(await bring(files)).toMatchObject({ added: 1 });
});

test('past the limits, or out of the folder, nothing is read', async () => {
  const { call, sent, refusal, reasons } = await startWithVaults();
  const upload = await call('upload.begin');
  const many = Array.from({ length: 20_001 }, (_, index) => ({ path: `${index}.md`, size: 1 }));
  expect(await refusal('vault.import', { upload, files: many })).toBe('vault.tooManyNotes');
  expect(await refusal('vault.import', { upload, files: [{ path: 'a.png', size: 2 ** 30 + 1 }] })).toBe(
    'vault.tooBig',
  );
  for (const path of ['../a.md', 'V/../../a.md', '..\\a.md', '/etc/a.md', 'C:\\a.md'])
    expect(await refusal('vault.import', await sent(zipOf({ [path]: 'a' })))).toBe('vault.outside');
  expect(await refusal('vault.import', await sent(zipOf(sample).subarray(0, 900)))).toBe('vault.badZip');
  expect(await reasons()).not.toContain('import');
});

test.skipIf(process.platform === 'win32')('a symbolic link is never followed', () => {
  const outer = scratchFolder();
  const root = join(outer, 'V');
  mkdirSync(root);
  writeFileSync(join(outer, 'private.md'), '');
  symlinkSync(root, join(root, 'loop'));
  expect(diskFolder(root)).toMatchObject({ files: [], leftOut: [{ path: 'loop' }] });
  symlinkSync(join(outer, 'private.md'), join(root, 'a.md'));
  expect(() => diskFolder(root)).toThrow('“a.md” leads out of the folder');
});
