import { expect, test } from 'vitest';
import { startWithVaults } from '../../../../test/vaults';
import { declaredIn, withDeclared } from './properties';

test.each([
  ['', '---\ntype: faction\nwants: "Gold: all of it"\n---\n'],
  [
    '---\ntags: [a] # mine\nDésir: less\n---\nText',
    '---\ntags: [ a ] # mine\nDésir: "Gold: all of it"\ntype: faction\n---\nText',
  ],
  ['---\nType: lieu\n---', '---\nType: faction\nwants: "Gold: all of it"\n---'],
])('front matter is given a kind and a want, and keeps the rest: %j', (text, file) => {
  const declared = { kind: 'faction', want: 'Gold: all of it' } as const;
  expect(withDeclared({ ...declared, text })).toBe(file);
  expect(declaredIn(file)).toEqual(declared);
});

test('places, factions and plans go through a vault, and the players’ has only the public relations', async () => {
  const { call, bring, notes, exported } = await startWithVaults();
  const kinds = (all) =>
    Object.values(all)
      .map(({ title, kind, want }) => [title, kind, want])
      .sort();
  await bring({
    'Mill.md': '---\ntype: lieu\n---\nOld',
    'Tonight.md': '---\ntype: plan\n---',
    'Guild.md': 'Rich',
  });
  const [mill, guild] = [notes().Mill, notes().Guild].map(({ id }) => ({ kind: 'note', id }) as const);
  await call('note.update', { id: guild.id, kind: 'faction', want: 'GOLD', secret: false });
  await call('note.update', { id: mill.id, secret: false });
  await bring({ 'Guild.md': 'Richer' }, { edited: 'replace' });
  const expected = [
    ['Guild', 'faction', 'GOLD'],
    ['Mill', 'place', ''],
    ['Tonight', 'plan', ''],
  ];
  expect(kinds(notes())).toEqual(expected);
  await call('relation.add', { from: guild, words: 'owns', to: mill, secret: false });
  await call('relation.add', { from: guild, words: 'BURNT', to: mill });

  const [gm, players] = [await exported(), await exported(true)];
  expect(gm.files['Worlds/First.md']).toMatch(/- \[\[Guild]] owns \[\[Mill]].*> - \[\[Guild]] BURNT.*GOLD/s);
  expect(players.files['Worlds/First.md']).toContain('- [[Guild]] owns [[Mill]]');
  expect(JSON.stringify(players.files)).not.toMatch(/GOLD|BURNT/);
  expect(await bring(gm.zip)).toMatchObject({ added: 0, updated: 0 });
  const other = await startWithVaults();
  await other.bring(gm.zip);
  expect(kinds(other.notes())).toEqual(expect.arrayContaining(expected));
});
