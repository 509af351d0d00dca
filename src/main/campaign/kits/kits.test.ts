import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strengths } from '@shared/campaign/roster';
import { langs } from '@shared/language/lang';
import { games } from '@shared/rules/games';
import { startWithCampaign } from '../../../../test/app';
import { newTable, refusalOf } from '../../../../test/table';
import { seededDie } from '../seeded-die';
import { builtIn, builtInIds } from './built-in';
import { tableNames } from './table-names';

function tableIn(genre: string, game = 'sum') {
  const table = newTable(game);
  table.play('world.update', { id: 1, genre });
  const improvise = (role = '', more = {}) =>
    table.play('character.improvise', { strength: 'ordinary', lang: 'en', role, ...more });
  return { ...table, improvise };
}

const partsOfRows = { conflicts: 8, factions: 4, places: 4, skills: 4, money: 2, gear: 2, foes: 4 };

test.each(builtInIds)('the %s kit has the same whole rows in both languages', (id) => {
  for (const table of Object.keys(tableNames).filter((name) => name !== 'names')) {
    const [en, fr] = langs.map((lang) => builtIn(id, lang).kit.rows(table, seededDie(1)));
    expect(fr, table).toHaveLength(en.length);
    for (const { parts } of [...en, ...fr]) {
      expect(parts, parts[0]).toHaveLength(partsOfRows[table] ?? 1);
      const withBrackets =
        { roles: [0], weapons: [0], factions: [3], places: [3], foes: [0, 2] }[table] ?? [];
      for (const at of withBrackets) expect(parts[at]).toMatch(/\(.+\)$/);
    }
  }
});

describe('an improvised NPC', () => {
  test('is ready to play in any game, language and strength', async () => {
    const tables = games.map((game) => newTable(game));
    const anyOf = (values) => fc.constantFrom(...values);
    await fc.assert(
      fc.property(anyOf(tables), anyOf(strengths), anyOf(langs), ({ play }, strength, lang) => {
        const npc = play('character.get', { id: play('character.improvise', { strength, lang }).id });
        expect(npc.name).toMatch(/^\S+ \S+$/);
        expect([npc.role, npc.mannerism, npc.want]).not.toContain('');
        expect(npc.scores.every(({ total }) => total >= 15)).toBe(true);
        expect(new Set(npc.skills.map(({ skill }) => skill)).size).toBe(npc.sheet.skills.length);
      }),
      { seed: 1 },
    );
  });

  test.each(games)('is better in every score when formidable than when weak (%s)', (game) => {
    const { play } = newTable(game);
    const scores = (strength) =>
      Object.values(play('character.improvise', { strength, lang: 'en' }).sheets[game].scores);
    expect(Math.min(...scores('formidable'))).toBeGreaterThan(Math.max(...scores('weak')));
  });

  test('takes a given name that nobody at hand has', () => {
    const { play } = newTable('sum');
    const given = Array.from(
      { length: 40 },
      () => play('character.improvise', { strength: 'weak', lang: 'fr' }).name.split(' ')[0],
    );
    expect(new Set(given).size).toBe(40);
  });

  test.each([
    ['sum', 'formidable guard', 'strength', 'athletics', 3],
    ['sum', 'receleuse', 'empathy', 'bargaining', 1],
    ['sum', 'skilled ship’s doctor', 'reasoning', 'medicine', 2],
    ['sigil', 'garde aguerrie', 'strength', 'combat', 2],
    ['sigil', 'fence', 'willpower', 'social', 1],
    ['sigil', 'librarian (mystic)', 'willpower', 'mysticism', 1],
  ])('in %s, a %s is best at %s and %s', (game, role, score, skill, level) => {
    const { scores, skills, weapons } = tableIn('cyberpunk', game).improvise(role).sheets[game];
    expect(scores[score]).toBeGreaterThanOrEqual(Math.max(...Object.values(scores)) - 5);
    expect([skills[0], weapons.length]).toMatchObject([{ skill, level }, 1]);
    expect(skills.map((line) => line.skill)).not.toContain('occultism');
  });

  test.each([
    ['fantasy', 'en', 'archer', /bow$/, /./],
    ['fantasy', 'en', 'mayor', /^Dagger$/, /./],
    ['cyberpunk', 'en', 'scout', /knife|pistol|revolver/, /drone/],
    ['western', 'fr', 'shérif', /Six-coups|Pistolet/, /./],
    ['pirates', 'fr', 'médecin', /^Couteau/, /chirurgien/],
    ['space', 'en', 'scholar', /knife/, /translator/],
  ])('in a %s world, in %s, the %s carries what suits them', (genre, lang, role, weapon, thing) => {
    const { improvise } = tableIn(genre);
    const sheets = Array.from({ length: 8 }, () => improvise(role, { lang }).sheets.sum);
    for (const { weapons } of sheets) expect(weapons[0].name).toMatch(weapon);
    // The one row that suits them can be missed, as the table is rolled and not searched.
    expect(sheets.filter(({ gear }) => thing.test(gear[0].name)).length).toBeGreaterThan(5);
    for (const { gear } of sheets) expect(gear[0].name).not.toMatch(/mule|horse\b|cheval|night in|sloop/);
  });

  test('comes from the kit that the world’s genre names, and first from the world’s own tables', () => {
    const { play, improvise } = tableIn('Néon et cyberpunk');
    const all = (table) =>
      builtIn('cyberpunk', 'en')
        .kit.rows(table, seededDie(1))
        .map(({ parts }) => parts[0]);
    expect(all('mannerisms')).toContain(improvise().mannerism);
    const owner = { kind: 'world', id: 1 };
    play('note.create', { owner, title: 'Noms', text: '- Zed\n- Zog' });
    play('note.create', {
      owner,
      title: 'Roles',
      text: '| d2 | Role |\n|-|-|\n| 1-2 | eel whisperer (mystic) |',
    });
    const made = improvise();
    expect(made).toMatchObject({ name: expect.stringMatching(/^Z(ed|og)$/), role: 'eel whisperer' });
    expect(made.sheets.sum.skills[0].skill).toBe('occultism');
    expect(all('mannerisms')).toContain(made.mannerism);
  });

  test('has a woman’s name when a role is asked for in the feminine', () => {
    const { improvise } = tableIn('');
    const women = builtIn('any', 'fr')
      .kit.rows('women', seededDie(1))
      .map(({ parts }) => parts[0]);
    for (let count = 0; count < 6; count++) {
      const { name, role } = improvise('receleuse', { lang: 'fr' });
      expect([role, women.includes(name.split(' ')[0])]).toEqual(['receleuse', true]);
    }
  });

  test('does without a skill that the house rules have removed', () => {
    const { play, improvise } = tableIn('');
    play('rules.remove', { list: 'skills', id: 'athletics' });
    expect(improvise('guard').sheets.sum.skills.map(({ skill }) => skill)).toEqual([
      'intimidation',
      'searching',
    ]);
  });
});

describe('a kit of the GM’s', () => {
  const wordsOf = (play, key) => play('invention.get', {}).pieces.find((piece) => piece.key === key).words;

  test('is a copy that they have changed, whose tables call each other', () => {
    const { play } = newTable('sum');
    const { id } = play('kit.copy', { id: 'cyberpunk', lang: 'en' });
    const world = play('notes.outline', {}).find(({ title }) => title === 'World');
    play('note.update', {
      id: world.id,
      text: '## Worlds\n- [[Colours]] 1\n- [[Colours]] 1\n## Colours\n- Teal\n- Teal',
    });
    expect(play('kits.list', { lang: 'en' })[0]).toEqual({
      id: `note:${id}`,
      name: 'Cyberpunk (mine)',
      own: true,
    });
    play('invention.begin', { kits: [`note:${id}`], lang: 'en' });
    expect(wordsOf(play, 'world1').name).toBe('Teal 1');
    expect(wordsOf(play, 'premise1').text).not.toBe('');
  });

  test('can be deleted, and the world drawn from it still be kept', () => {
    const { play } = newTable('sum');
    const kit = play('kit.copy', { id: 'pirates', lang: 'en' });
    const id = play('invention.begin', { kits: [`note:${kit.id}`], lang: 'en' });
    play('note.delete', { id: kit.id });
    play('invention.rewrite', { id, key: 'person1', field: 'role', value: 'guard' });
    const { name } = wordsOf(play, 'world1');
    expect(play('invention.keep', { id })).toMatchObject({ name });
  });

  test('says which table it lacks, or which has a gap', () => {
    const { play } = newTable('sum');
    const { id } = play('note.create', { title: 'Noir', text: '---\ntype: kit\n---\n## Mondes\n- A\n- B' });
    const refusal = () => refusalOf(() => play('invention.begin', { kits: [`note:${id}`], lang: 'fr' }));
    expect(refusal()).toMatchObject({
      code: 'kit.lacks',
      details: { kit: 'Noir', table: { en: 'Premises' } },
    });
    play('note.create', { parentId: id, title: 'Premises', text: '| d4 | x |\n|-|-|\n| 1 | Rain |' });
    expect(refusal()).toMatchObject({ code: 'table.gap', details: { name: 'Premises', totals: '2–4' } });
  });
});

test.each(['', 'occult'])(
  'a campaign that is stocked from “%s” begins with four armed templates',
  async (genre) => {
    const gm = await startWithCampaign();
    await gm.call('campaign.create', {
      name: 'New',
      game: 'sigil',
      worldName: 'Lyon',
      stock: { genre, lang: 'fr' },
    });
    const { character, world } = gm.rows();
    expect(world[0].genre).toBe(genre && 'Enquête occulte');
    expect(character.map(({ kind, sheets }) => [kind, JSON.parse(sheets).sigil.weapons.length])).toEqual(
      Array(4).fill(['template', 1]),
    );
  },
);

test('an improvised beast has one name, and neither a person’s mannerism nor their want', () => {
  expect(tableIn('cyberpunk').improvise('dog')).toMatchObject({
    name: expect.stringMatching(/^\S+$/),
    mannerism: '',
    want: '',
  });
});

test('a second copy of a kit has a name of its own', () => {
  const { play } = newTable('sum');
  const copy = () => play('kit.copy', { id: 'western', lang: 'en' }).title;
  expect([copy(), copy()]).toEqual(['Western (mine)', 'Western (mine 2)']);
});
