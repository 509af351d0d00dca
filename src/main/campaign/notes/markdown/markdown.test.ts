import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allThatPlayersGet } from '../../../../../test/players';
import { newTable } from '../../../../../test/table';
import { noteHtml } from './html';
import { noteMarkdown } from './text';

function notebook() {
  const table = newTable('sum');
  const { play, file } = table;
  const write = (title: string, text = '', more = {}) => play('note.create', { title, text, ...more }).id;
  const nest = (id: number, parentId: number) =>
    file.write(null, new Date(), () =>
      file.db.run('UPDATE note SET parentId = ? WHERE id = ?', parentId, id),
    );
  return {
    ...table,
    write,
    nest,
    screen: (id: number) => play('note.get', { id }).note.html.trim(),
    backlinks: (id: number) => play('note.get', { id }).backlinks.map(({ title }) => title),
    read: (text: string, reader = 'players') => noteHtml(file.db, { text }, reader).trim(),
  };
}

test.each([
  [
    '[the *mill*](https://example.org/Old Mill.md)',
    '<p><a href="https://example.org/Old%20Mill.md" target="_blank" rel="noreferrer">the <em>mill</em></a></p>',
  ],
  [
    "[mill](https://example.org 'Title') [ford](Old Ford.md)",
    '<p><a href="https://example.org" target="_blank" rel="noreferrer">mill</a> ford</p>',
  ],
  ['$$\na_1 * b_1\n$$', '<pre><code>a_1 * b_1</code></pre>'],
  ['![[gone.png]]_A caption_', '<p> <em>A caption</em></p>'],
  ['Run![@Jo](character:7)', '<p>Run!…</p>'],
  ['==Mind== it', '<p><mark>Mind</mark> it</p>'],
  ['a<br>b <u>c</u>', '<p>a<br>\nb &lt;u&gt;c&lt;/u&gt;</p>'],
  [
    '> [!read] Aloud\n> Two coins.',
    '<blockquote class="callout read">\n<p class="title">Aloud</p>\n<p>Two coins.</p>\n</blockquote>',
  ],
  ['> [!read]\n> Two coins.', '<blockquote class="callout read">\n<p>Two coins.</p>\n</blockquote>'],
  ['- [x] Done', '<ul>\n<li class="box">☑ Done</li>\n</ul>'],
  [
    '![map|300](https://example.org/m.png)',
    '<p><a href="https://example.org/m.png" target="_blank" rel="noreferrer">map</a></p>',
  ],
  ['`[[Mill]]` and \\[[Mill]] ^block1', '<p><code>[[Mill]]</code> and [[Mill]]</p>'],
  ['    [[Mill]]', '<pre><code>[[Mill]]\n</code></pre>'],
  ['[[<i>|<b>x</b>]] \uE0000\uE001', '<p>&lt;b&gt;x&lt;/b&gt; 0</p>'],
])('%j is drawn', (text, html) => {
  expect(notebook().read(text)).toBe(html);
});

test('on the GM’s screen, what can be played says what it is, and on which line', () => {
  const { read } = notebook();
  const html = read(
    '---\ntags: a\n---\n%% one\ntwo %%\n- [ ] 2d6+1 eels, d0, and #river/ford #2 [[Heron]]',
    'screen',
  );
  expect(html).toContain('<dl class="properties gm-only"><dt>tags</dt><dd>a</dd></dl>');
  expect(html).toContain('<span class="gm-only">two</span>');
  expect(html.match(/data-\w+="[^"]*"/g)).toEqual([
    'data-line="5"',
    'data-line="5"',
    'data-roll="2d6+1"',
    'data-tag="river/ford"',
    'data-create="Heron"',
  ]);
});

describe('a link by name', () => {
  test('finds a character, a note, an alias and a relative path, and is one of their backlinks', () => {
    const { add, write, screen, backlinks } = notebook();
    const mara = add('Mara Quill');
    const mill = write('Old Mill', '---\naliases: [Le Moulin]\n---\n');
    const id = write(
      'Ferry',
      '[[mara quill]] [[le moulin]] [cellar](../Places/Old%20Mill.md#Cellar)\n\n| a |\n|-|\n| [[Mara Quill\\|Mara]] |',
    );
    expect(screen(id).match(/(?<=href="#\/)[^"]+|(?<=">)[^<\n]+(?=<\/a)/g)).toEqual([
      ...[`characters/${mara}`, 'mara quill', `notes/${mill}`, 'le moulin'],
      ...[`notes/${mill}`, 'cellar', `characters/${mara}`, 'Mara'],
    ]);
    expect(backlinks(mill)).toEqual(['Ferry']);
  });

  test('tells namesakes apart by their folders, or by which is nearest', () => {
    const { write, nest, screen, backlinks } = notebook();
    const [north, south, first, second] = ['North', 'South', 'Inn', 'Inn'].map((title) => write(title));
    const id = write('Road', '[[Inn]] [[North/Inn]] [up](../North/Inn.md)');
    for (const [child, parent] of [
      [first, north],
      [second, south],
      [id, south],
    ])
      nest(child, parent);
    write('Far', '[[North/Inn]]');
    expect(
      screen(id)
        .match(/(?<=notes\/)\d+/g)
        .map(Number),
    ).toEqual([second, first, first]);
    expect(backlinks(second)).toEqual(['Road']);
  });

  test('follows a rename typed letter by letter, with its words and its heading, and one undo takes all back', () => {
    const { play, write, screen } = notebook();
    const mill = write('Mill', '## Cellar\nDamp.');
    const text = '[[Mill]], [[Mill#Cellar|below]] and `[[Mill]]`\n![[Mill#Cellar]]';
    const id = write('Ferry', text);
    for (const title of ['Mil', '', 'Forge']) play('note.update', { id: mill, title });
    expect(screen(id)).toMatch(
      />Forge<\/a>, <a [^>]+data-section="cellar">below<\/a> and <code>\[\[Mill]][^]+Damp/,
    );
    play('history.undo', {});
    expect(play('note.get', { id }).note.text).toBe(text);
  });
});

test('notes that embed each other are drawn once, and a great many stay links', () => {
  const { write, screen } = notebook();
  const id = write('A', 'First\n![[B]]');
  write('B', 'Second\n![[A]]');
  expect(screen(id).match(/First|Second/g)).toEqual(['First', 'Second']);
  write('Bomb', '## x\n' + '![[Bomb#x]]\n'.repeat(40));
  expect(screen(write('Fuse', '![[Bomb]]')).split('<section').length).toBeLessThanOrEqual(51);
});

describe('hidden text', () => {
  const hidden = [
    '%% HUSH %%',
    '%%\n## HUSH\n\nHUSH\n%%',
    '<!-- HUSH\n\nHUSH -->',
    '\n\n> [!secret]- HUSH\n> HUSH\nHUSH\n>\n> > HUSH\n\n',
    '\n\n> open\n> > [!SECRET]\n> > HUSH\n\n',
    '\n\n- open\n  > [!secret] HUSH\n  > HUSH\n\n',
    '\n\n> [!secret]\n> a[^hush] %%\n\nHUSH %%\n\n[^hush]: HUSH\n\n',
    '\n\n`%%` opens one. %% HUSH %%\n\n',
    '\n\ndon`t %% HUSH %% won`t\n\n',
  ];
  const open = [
    'open',
    '\n',
    '\n\n',
    '## x\n',
    '\n| a |\n|-|\n| b ',
    '\n```\ncode\n```\n',
    '> ',
    '- ',
    '*',
    '[[',
    '`',
  ];

  test('reaches players by no route, wherever it stands and however lines end', async () => {
    const { file, write, play } = notebook();
    const id = write('Inner', '', { secret: false });
    const body = fc
      .array(fc.constantFrom(...hidden, ...open), { maxLength: 8 })
      .map((parts) => parts.join(''));
    const front = fc.constantFrom('', '---\nname: HUSH\n---\n', '\uFEFF---\n: HUSH [\n...\n');
    await fc.assert(
      fc.property(front, body, fc.constantFrom('\n', '\r\n'), (top, rest, end) => {
        const text = (top + rest).replaceAll('\n', end);
        play('note.update', { id, text });
        for (const read of [noteHtml, noteMarkdown])
          for (const outer of [text, '![[Inner]]', '![[Inner#x]]', '![[Inner#HUS]]'])
            expect(read(file.db, { text: outer }, 'players')).not.toContain('HUSH');
      }),
      { numRuns: 400 },
    );
  });

  test.each(hidden)('%j leaves what follows it, and is there for the GM', (text) => {
    const { read } = notebook();
    expect(read(`${text}\n\nAfter`)).toContain('After');
    expect(read(text, 'screen')).toContain('HUSH');
  });

  test.each([
    'a\n\n\tSee [[HUSH]], [@HUSH](note:1) and [@HUSH](note:9).',
    '- l`eau [[HUSH]]\n- d`or',
    '| a | b |\n|-|-|\n| l`eau | [[HUSH]] |\n| d`or | x |',
    '# L`eau\n[[HUSH]] `2d6`',
    '- l`eau %% a\n- d`or\n\nHUSH %%',
    '> ```\n> a\n\n[[HUSH]]\n%%\nHUSH\n\nHUSH\n%%',
    '```\n> ```\n```\n[[HUSH]]',
    '-\t> [!secret]\n\t> HUSH',
    '>\u00a0[!secret]\n> HUSH',
    '%% a %%> [!secret]\n> HUSH',
    '%% being typed\n\n%% HUSH %%',
    'a[^1]\n\n[^1]: > [!secret] HUSH',
    'a %%[^1]%%\n\n> [^1]: HUSH',
  ])('%j gives nothing away', (text) => {
    const { file, write } = notebook();
    write('HUSH');
    for (const read of [noteHtml, noteMarkdown])
      expect(read(file.db, { text }, 'players')).not.toContain('HUSH');
  });

  test('a GM-only note is neither embedded nor named, but the GM’s own words for it are read', () => {
    const table = notebook();
    table.write('HUSH', '---\naliases: [HUSH too]\n---\nHUSH');
    const text = '![[HUSH]]\n[[HUSH too#HUSH]] [[HUSH|a rumour]] [HUSH](HUSH.md)';
    table.play('display.show', { kind: 'note', id: table.write('Letter', text, { secret: false }) });
    expect(allThatPlayersGet(table)).toContain('… a rumour …');
    expect(allThatPlayersGet(table)).not.toContain('HUSH');
  });
});
