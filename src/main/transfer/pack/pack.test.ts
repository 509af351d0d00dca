import { createHash } from 'node:crypto';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { problemOf } from '@shared/problems';
import { commit } from '@main/campaign/dispatch';
import { bytesSource } from '@main/storage/spool';
import { newTable, rowsOf } from '../../../../test/table';
import { packFile, readPack } from './file';
import { gather } from './gather';
import { previewPack } from './preview';
import { packLabel, settlePack } from './settle';

type Table = ReturnType<typeof newTable>;

/** All that a world can hold, with `SECRET` wherever it is the GM's alone. */
function marsh() {
  const table = newTable('sum');
  const { play } = table;
  const picture = (mark: string) => play('picture.add', { base64: btoa(`GIF89a${mark}`) });
  const owner = { kind: 'world', id: 1 };
  const write = (title: string, more = {}) =>
    play('note.create', { title, owner, secret: false, ...more }).id;
  const link = (kind, id, name = 'SECRET former name') => writeLink({ kind, id, name });
  play('world.update', { id: 1, name: 'Marsh', money: 'eels', secrets: 'SECRET', picture: picture('cover') });
  const dowsing = play('world.addSkill', { worldId: 1, name: 'Dowsing', score: 'perception', price: 2 }).id;
  play('rules.add', { list: 'skills', name: 'Punting' });
  play('rules.add', { list: 'aptitudes', name: 'Magic' });
  const mara = table.add('Mara', {}, { kind: 'player' });
  const gmOnly = {
    faction: 'SECRET cult',
    mannerism: 'SECRET',
    want: 'SECRET',
    secrets: 'SECRET',
    notes: 'SECRET',
  };
  const ondine = table.add(
    'Ondine',
    {
      scores: { perception: 50, 'own-magic': 30 },
      skills: [dowsing, 'own-punting'].map((skill) => ({ skill, level: 2 })),
      gear: [{ name: 'Rod', worldId: 1 }],
    },
    { ...gmOnly, tags: ['SECRET'], attitude: 'hostile', role: 'ferrywoman', portrait: picture('face') },
  );
  const eel = table.add('Eel', {}, { kind: 'template' });
  const lurker = table.add('SECRET lurker');
  const fight = play('fight.create', { name: 'Ford' });
  for (const arrival of [{ characterId: eel, count: 2 }, { characterId: ondine }, { characterId: mara }])
    play('fight.add', arrival);
  for (const arrival of [{ characterId: lurker }, { name: 'SECRET extra' }])
    play('fight.add', { ...arrival, hidden: true });
  const task = play('task.create', {
    ...{ kind: 'overTime', name: 'Dredge', goal: 5, prepared: true, notes: 'SECRET' },
    tests: [{ characterId: ondine, skill: dowsing }],
    clues: [{ at: 2, text: 'SECRET' }],
  }).id;
  const [map, plan] = ['map', 'SECRET'].map(
    (mark) => play('library.add', { name: `SECRET ${mark}.gif`, hash: picture(mark), worldId: 1 }).id,
  );
  const cult = write('SECRET cult', {
    kind: 'faction',
    secret: true,
    want: 'SECRET',
    text: `!${link('picture', plan)}`,
  });
  const mill = write('Mill', {
    kind: 'place',
    want: 'SECRET',
    parentId: cult,
    text: '%%\n# SECRET\n%%\n# Wheel',
  });
  play('page.addPerson', { noteId: mill, characterId: ondine });
  play('clock.tick', { taskId: play('clock.add', { noteId: mill, name: 'SECRET flood' }), amount: 2 });
  write('Her song', { owner: { kind: 'character', id: ondine } });
  write('SECRET habits', { owner: { kind: 'character', id: lurker } });
  const elsewhere = play('note.create', { title: 'SECRET elsewhere' }).id;
  write('Guide', {
    text: `---\nwho: SECRET\n---\n[[Ondine]], ${link('character', ondine)}, [[Mill#Wheel]], [[Mill#SECRET|there]], [[Nobody]].
${link('character', mara, 'Mara')} ${link('note', elsewhere)} [[SECRET cult]] [[SECRET lurker]] [[SECRET/Nowhere]]
![[SECRET map.gif|300]] ${link('fight', fight.id)} ${link('task', task)} ${link('world', 1)}
%% SECRET %% <!-- SECRET -->\n\n> [!secret]\n> SECRET`,
  });
  const pin = { pictureId: map, x: 0.5, y: 0.25 };
  play('pin.add', { ...pin, label: 'SECRET' });
  for (const id of [mill, cult]) play('pin.add', { ...pin, secret: false, link: { kind: 'note', id } });
  const from = { kind: 'character', id: ondine };
  play('relation.add', { from, words: 'owns', to: { kind: 'note', id: mill }, secret: false });
  play('relation.add', { from, words: 'SECRET', to: { kind: 'note', id: mill } });
  play('relation.add', { from, words: 'SECRET leads', to: { kind: 'note', id: cult }, secret: false });
  play('relation.add', { from, words: 'SECRET loves', to: { kind: 'character', id: mara } });
  return table;
}

const fileOf = ({ file: { db } }: Table, secrets = true, worldId = 1) =>
  packFile(db, gather(db, worldId, secrets), 'en').bytes;
const read = (bytes: Uint8Array) => readPack(bytesSource(bytes), () => Promise.resolve());

async function bring({ file, chance }: Table, bytes: Uint8Array) {
  const given = await read(bytes);
  return commit(file, chance, packLabel, (context) => settlePack(context, given)).value;
}

/** With rows of its own, so that no id happens to be the same. */
function another(game = 'sum') {
  const table = newTable(game);
  const { play } = table;
  play('world.create', { name: 'Elsewhere' });
  play('fight.add', { name: 'Rat', count: 3 });
  play('task.create', { kind: 'clock', name: 'Dawn', goal: 4 });
  play('note.create', { title: 'Ours', text: '[[Ondine]]' });
  return { ...table, ours: play('character.create', { name: 'Ondine' }).id };
}

test('a pack comes into a campaign of the other game as it left, in one undo step', async () => {
  const [source, table] = [marsh(), another('sigil')];
  for (const [list, name] of [
    ['skills', 'Punting'],
    ['aptitudes', 'Magic'],
  ])
    table.play('rules.add', { list, name });
  const before = rowsOf(table.file);
  const { id } = await bring(table, fileOf(source));
  const packed = gather(source.file.db, 1, true);
  expect(gather(table.file.db, id, true)).toEqual(packed);
  expect(previewPack(null, packed).counts).toEqual({
    ...{ places: 1, factions: 1, notes: 3, npcs: 2, templates: 1, pictures: 2, pins: 3 },
    ...{ skills: 1, fights: 1, tasks: 1, clocks: 1, relations: 3 },
  });
  expect(table.play('task.table', {}).prepared).toEqual([]);
  table.play('history.undo', {});
  expect(rowsOf(table.file)).toEqual(before);
});

test('imported twice, it makes two worlds whose links stay their own, and takes none from the campaign', async () => {
  const table = another();
  const { play, file, ours } = table;
  const bytes = fileOf(marsh());
  const worlds = [await bring(table, bytes), await bring(table, bytes)];
  expect(worlds.map(({ name }) => name)).toEqual(['Marsh', 'Marsh 2']);
  const linked = (title: string, worldId: number | null) => {
    const { id } = file.db.get('SELECT id FROM note WHERE title = ? AND worldId IS ?', title, worldId);
    return Number(/characters\/(\d+)/.exec(play('note.get', { id }).note.html)[1]);
  };
  expect(linked('Ours', null)).toBe(ours);
  for (const { id } of worlds) expect(play('character.get', { id: linked('Guide', id) }).worldId).toBe(id);
});

test('a house skill that the campaign lacks becomes the world’s own, and its fight and task can be played', async () => {
  const table = another();
  const { play, file } = table;
  const bytes = fileOf(marsh());
  expect(previewPack(file.db, (await read(bytes)).pack)).toMatchObject({
    addedSkills: [{ en: 'Punting' }],
    unknownScores: [{ en: 'Magic' }],
  });
  const { id: worldId } = await bring(table, bytes);
  play('hop.make', { worldId, leaveFights: true });
  const { id } = file.db.get("SELECT id FROM character WHERE name = 'Ondine' AND worldId = ?", worldId);
  const { skills, sheet } = play('character.get', { id });
  expect([skills.map(({ name }) => name.en), sheet.gear[0].worldId]).toEqual([
    ['Dowsing', 'Punting'],
    worldId,
  ]);
  play('fight.show', file.db.get("SELECT id FROM fight WHERE name = 'Ford'"));
  expect(play('fight.table', {}).order.map(({ character }) => character.name)).toEqual([
    'Eel 1',
    'Eel 2',
    'Ondine',
    'SECRET lurker',
    'SECRET extra',
  ]);
  expect(play('task.table', {}).prepared).toMatchObject([{ name: 'Dredge', who: ['Ondine'] }]);
});

test('without secrets, it has none in any byte, and all the rest', async () => {
  const source = marsh();
  const bytes = fileOf(source, false);
  const unzipped = Object.entries(unzipSync(bytes)).map(
    ([path, held]) => path + Buffer.from(held).toString('latin1'),
  );
  expect(unzipped.join('\n').match(/.*(SECRET|hostile).*/g)).toBeNull();
  const { pack } = await read(bytes);
  expect(pack.notes.map(({ title, parentId, people }) => [title, parentId, people])).toEqual([
    ['Guide', null, []],
    ['Her song', null, []],
    ['Mill', null, []],
  ]);
  expect(pack.notes[0].text.trim()).toBe(
    `[@Ondine](character:1), [@Ondine](character:1), [@Mill](note:3#Wheel), [there](note:3), [[Nobody]].
Mara … … … Nowhere
![300](picture:1) [@Ford](fight:1) [@Dredge](task:1) [@Marsh](world:1)`,
  );
  expect(pack).toMatchObject({
    world: { money: 'eels' },
    characters: [
      { name: 'Ondine', role: 'ferrywoman' },
      { name: 'Eel' },
      { name: 'Eel 1' },
      { name: 'Eel 2' },
    ],
    pictures: [{ pins: [{ link: { id: 3 } }, { link: null, label: '' }] }],
    relations: [{ words: 'owns' }],
  });
  await bring(another(), bytes);
});

describe('is refused in words', () => {
  const whole = fileOf(marsh());
  const files = unzipSync(whole);
  const picture = Object.keys(files).find((path) => path.startsWith('pictures/'));
  const head = (more: object) => strToU8(JSON.stringify({ format: 'paravent-world', version: 1, ...more }));

  /** Signed again, as a faulty program would have written it. */
  function edited(change: (pack) => unknown) {
    const pack = JSON.parse(Buffer.from(files['world.json']).toString());
    change(pack);
    const world = strToU8(JSON.stringify(pack));
    const sha256 = createHash('sha256').update(world).digest('hex');
    return zipSync({ ...files, 'pack.json': head({ sha256 }), 'world.json': world });
  }

  /** Says that its last entry is so large, without being so. */
  function declaring(size: number, name: string) {
    const { [name]: last = strToU8('x'), ...rest } = files;
    const bytes = Buffer.from(zipSync({ ...rest, [name]: last }, { level: 0 }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test.each([
    ['an empty file', 'pack.notAPack', () => new Uint8Array()],
    ['half a file', 'pack.notAPack', () => whole.slice(0, whole.length / 2)],
    ['another zip', 'pack.notAPack', () => zipSync({ 'Note.md': strToU8('x') })],
    ['a newer one', 'pack.newer', () => zipSync({ 'pack.json': head({ version: 2 }) })],
    [
      'a changed text',
      'pack.damaged',
      () => zipSync({ ...files, 'world.json': files['world.json'].with(30, 88) }),
    ],
    ['a changed picture', 'pack.damaged', () => zipSync({ ...files, [picture]: strToU8('GIF89a?') })],
    ['a missing field', 'pack.damaged', () => edited((pack) => delete pack.world.name)],
    ['a note inside itself', 'pack.damaged', () => edited((pack) => (pack.notes[0].parentId = 1))],
    [
      'a combatant who is nobody',
      'pack.damaged',
      () => edited((pack) => (pack.fights[0].combatants[0].characterId = 99)),
    ],
    ['a relation to nothing', 'pack.damaged', () => edited((pack) => (pack.relations[0].to.id = 99))],
    ['an impossible task', 'pack.damaged', () => edited((pack) => (pack.tasks[0].tests = []))],
    ['too many notes', 'pack.tooMany', () => edited((pack) => (pack.notes = Array(5001).fill(0)))],
    ['too much text', 'pack.tooMuchText', () => declaring(2 ** 25, 'world.json')],
    ['too much once unzipped', 'pack.tooBig', () => declaring(2 ** 30, 'pictures/more')],
  ])('%s', async (_, code, bytes) => {
    expect(problemOf(await read(bytes()).catch((error) => error)).code).toBe(code);
  });
});
