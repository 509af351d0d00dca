import { expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { filesUnder, sampleVault, startWithVaults, zipOf } from '../../../../test/vaults';

const gif = (words: string) => Buffer.from(`GIF89a ${words}`).toString('base64');

test('export then import gives the same notes, here and in another campaign', async () => {
  const here = await startWithVaults();
  await here.bring(filesUnder(sampleVault));
  const odd = await here.call('note.create', { title: 'Who? Me: #1', text: 'first' });
  const twin = await here.call('note.create', { title: 'Who? Me: #1', text: 'second' });
  const untitled = await here.call('note.create', { text: 'no title' });
  const links = [odd, twin, untitled].map(({ id }) => `[words ${id}](note:${id})`);
  await here.call('note.create', { title: 'CON', text: `| a |\n|---|\n| ${links.join(' ')} |` });
  const { zip, files } = await here.exported();
  expect(files['_CON.md']).toContain(
    `| [[Who Me 1\\|words ${odd.id}]] [[Who Me 1 2\\|words ${twin.id}]] [[Untitled\\|`,
  );
  expect(files['Places/Old Mill.md']).toContain('[[Le Passeur|old tam]]');
  expect(files['Sessions/Séance 4.md']).toContain('[cellar](../Places/Old%20Mill.md)');

  const before = here.rows();
  expect(await here.bring(zip)).toMatchObject({ added: 0, updated: 0, kept: 0, pictures: 0, folders: 0 });
  expect(here.rows()).toEqual(before);

  const there = await startWithVaults();
  await there.bring(zip, { uses: { 'Worlds/First.md': 'skip' } });
  /** Each note as it reads, with what each link leads to in place of its id. */
  async function reading({ rows, call }: typeof here) {
    const { note: all } = rows();
    const named = (id) =>
      all.filter((note) => note.id === Number(id)).map(({ title, text }) => title + text.slice(0, 6));
    const read = all.map(async ({ id, parentId, position }) => {
      const { html } = (await call('note.get', { id }))!.note;
      const drawn = html
        .replace(/(?<=notes\/|data-note=")\d+/g, (found) => named(found).join())
        .replace(/\d+-\d+-/g, '');
      return [named(parentId), named(id), position, drawn].join();
    });
    return (await Promise.all(read)).sort();
  }
  expect(await reading(there)).toEqual(await reading(here));
  expect(await there.bring(zip, { uses: { 'Worlds/First.md': 'skip' } })).toMatchObject({
    added: 0,
    updated: 0,
    kept: 0,
  });
});

test('a file edited in Obsidian updates its note each time, unless that was edited too', async () => {
  const { call, exported, bring, notes } = await startWithVaults();
  for (const title of ['Mill', 'Ford']) await call('note.create', { title, text: title });
  const { files } = await exported();
  await call('note.update', { id: notes().Ford.id, text: 'mine' });
  for (const text of ['theirs', 'theirs again']) {
    expect(await bring(zipOf({ ...files, 'Mill.md': text, 'Ford.md': text }))).toMatchObject({
      updated: 1,
      kept: 1,
      added: 0,
    });
    expect([notes().Mill.text, notes().Ford.text]).toEqual([text, 'mine']);
  }
});

test('characters, worlds and sessions have linked pages, and their notes come back on them', async () => {
  const here = await startWithVaults();
  const portrait = await here.call('picture.add', { base64: gif('face') });
  const { id } = await here.call('character.create', {
    name: 'Ondine',
    portrait,
    secrets: 'an eel',
    pinned: true,
  });
  await here.call('note.create', {
    title: 'Debts',
    text: writeLink({ kind: 'character', id, name: 'Old name' }),
    owner: { kind: 'character', id },
  });
  await here.call('bar.run', { line: 'ondine -1' });
  await here.write('The *river* rose.');
  const { zip, files } = await here.exported();
  expect(files['Characters/Ondine/Debts.md']).toBe('[[Ondine]]');
  expect(files['Characters/Ondine/Ondine.md']).toMatch(
    /!\[\[Ondine\.gif\|300]][^]*\[\[First]][^]*> \[!secret] Secrets\n> an eel/,
  );
  expect(files['Pictures/Ondine.gif']).toBe('GIF89a face');
  expect(files['Sessions/Session 1.md']).toMatch(/\[\[First]][^]*\[\[Ondine]][^]*The \\\*river\\\* rose/);

  const there = await startWithVaults();
  expect(await there.bring(zip)).toMatchObject({ characters: 1, worlds: 0 });
  const [ondine] = there.rows().character;
  expect(ondine).toMatchObject({ name: 'Ondine', portrait });
  expect(there.notes().Debts.characterId).toBe(ondine.id);
  expect(Object.keys(there.notes()).sort()).toEqual([
    'Debts',
    'First',
    'Ondine',
    'Sessions',
    'Sessions/Session 1',
  ]);
});

test('an edit that came back in an export outlives another import of the first vault', async () => {
  const { exported, bring, notes } = await startWithVaults();
  const vault = Object.fromEntries(['Mill', 'Ford', 'Inn', 'Weir'].map((name) => [`V/${name}.md`, name]));
  await bring(vault);
  const { files } = await exported();
  await bring(zipOf({ ...files, 'Mill.md': 'edited' }));
  expect(await bring(vault)).toMatchObject({ added: 0, updated: 0 });
  expect(notes().Mill.text).toBe('edited');
});

test('the players’ edition has no hidden text, and no secret name or picture', async () => {
  const { call, bring, notes, exported } = await startWithVaults();
  await bring({
    'V/XXfolder/Open.md': `---\nking: XXfront\n---\n%% XXcomment ![[XXhidden.gif]] %% <!-- XXhtml -->
> [!secret] XXtitle\n> XXcallout

[[XXnote]] [[XXfolder/XXnote#XXheading|a rumour]] [[XXfolder/Known]] [[XXworld]] [[XXlurker]] [[XXgone/Nowhere|lost]] [[Known#XXplot|there]] [[Known#Tale|told]]
![[XXshown.gif|XXwords|200]] [[XXlinked.gif]] ![[XXmissing.gif]] <iframe src="a"><br>

![[XXnote]]`,
    'V/XXfolder/XXnote.md': 'XXtext ![[XXhidden.gif]]',
    'V/XXfolder/Known.md': '# Tale\n%%\n# XXplot\n%%',
    'V/XXpictures/XXshown.gif': 'GIF89a shown',
    'V/XXpictures/XXhidden.gif': 'GIF89a XXhidden',
    'V/XXpictures/XXlinked.gif': 'GIF89a XXlinked',
  });
  for (const path of ['XXfolder/Open', 'XXfolder/Known'])
    await call('note.update', { id: notes()[path].id, secret: false });
  const picture = await call('picture.add', { base64: gif('XXportrait') });
  const world = await call('world.create', { name: 'XXworld', picture });
  await call('world.update', { id: 1, secrets: 'XXsecrets', premise: 'A valley' });
  await call('character.create', { name: 'XXlurker', worldId: world.id });
  const unmet = await call('character.create', { name: 'XXunmet', portrait: picture });
  await call('character.create', {
    name: 'Mara',
    kind: 'player',
    secrets: 'XXpast',
    faction: 'XXfaction',
    tags: ['XXtag'],
  });
  await call('note.create', {
    title: 'XXon unmet',
    secret: false,
    owner: { kind: 'character', id: unmet.id },
  });
  await call('note.create', { title: 'XXon world', secret: false, owner: { kind: 'world', id: world.id } });
  await call('journal.write', { text: 'XXentry', secret: true });

  const { files } = await exported(true);
  expect(JSON.stringify(files)).not.toMatch(/XX|<iframe/);
  const [shown] = Object.keys(files).filter((path) => files[path] === 'GIF89a shown');
  expect(Object.keys(files).sort()).toEqual([
    'Characters/Mara.md',
    'Known.md',
    'Open.md',
    shown,
    'Sessions/Session 1.md',
    'Worlds/First.md',
  ]);
  expect(files['Open.md']).toContain('… a rumour [[Known]] … … lost there [[Known#Tale|told]]');
  expect(files['Open.md']).toContain(`![[${shown.replace('Pictures/', '')}|200]]`);
  expect(JSON.stringify((await exported()).files)).toMatch(/XXpast[^]*XXentry[^]*XXportrait/);
});
