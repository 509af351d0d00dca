import { describe, expect, test } from 'vitest';
import { findCards, ruleCards } from '@shared/rule-cards';
import { ruleSections } from '@shared/rules/rule-sections';
import { defaultRules } from '@main/rules/defaults';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

function sumTable() {
  const table = newTable('sum');
  const rules = () => table.play('campaign.setting', {}).rules;
  const cards = () => ruleCards(rules(), table.play('rules.figures', {}), 'sum');
  const card = (id: string) => JSON.stringify(cards().find((each) => each.id === id));
  const edit = (path: string, value: unknown) => table.play('rules.edit', { path: path.split('.'), value });
  return { ...table, rules, cards, card, edit };
}

describe('editing', () => {
  test.each([
    ['sum.bonusPerLevel', 51, 'input.tooBig'],
    ['sigil.furtherAction', 5, 'input.tooBig'],
    ['sum.tracks.0.points', null, 'input.required'],
    ['sum.skills.0.name.fr', 'discretion', 'input.duplicate'],
    ['sum.skills.0.name.en', ' ', 'input.required'],
    ['sum.skills.0.score', 'luck', 'rules.skillAptitude'],
    ['sum.skills.99.advanced', true, 'row.missing'],
  ])('%s cannot be %j', (path, value, code) => {
    const { edit, rules } = sumTable();
    expect(refusalOf(() => edit(path, value))?.code).toBe(code);
    expect(rules()).toEqual(defaultRules);
  });

  test('a run of changes to one number undoes as one', () => {
    const { edit, play, rules } = sumTable();
    edit('sum.rangedMargin', true);
    for (const bonus of [9, 8, 7]) edit('sum.bonusPerLevel', bonus);
    play('history.undo', {});
    expect(rules().sum).toMatchObject({ bonusPerLevel: 10, rangedMargin: true });
  });

  test('a section resets alone, and then everything does', () => {
    const { edit, play, rules } = sumTable();
    edit('sum.steps', 'tens');
    edit('sigil.pair', 'oneTo100');
    for (const list of ['aptitudes', 'difficulties', 'skills', 'tracks', 'states'] as const)
      play('rules.add', { list, name: 'Songe' });
    expect(play('rules.status', {}).changed).toEqual(ruleSections);
    play('rules.reset', { section: 'sum' });
    expect(play('rules.status', {}).changed).toEqual(ruleSections.filter((section) => section !== 'sum'));
    play('rules.reset', {});
    expect(rules()).toEqual(defaultRules);
  });

  test('each game may have a state of the same name, but only one', () => {
    const { play } = sumTable();
    const add = () => play('rules.add', { list: 'states', name: 'Effrayé', game: 'sum' });
    add();
    expect(refusalOf(add)?.code).toBe('input.duplicate');
  });
});

describe('removing what characters have', () => {
  test('a skill waits aside, and comes back with its levels', () => {
    const { play, add, rules } = sumTable();
    const id = add('Mara', { skills: [{ skill: 'riding', level: 3 }] });
    expect(play('rules.remove', { list: 'skills', id: 'swimming' }).retired).toEqual([]);
    expect(play('rules.remove', { list: 'skills', id: 'riding' }).retired).toEqual([
      { en: 'Riding', fr: 'Équitation' },
    ]);
    expect(play('character.get', { id })?.skills).toEqual([]);
    play('rules.add', { list: 'skills', name: 'equitation' });
    expect(play('character.get', { id })?.skills).toMatchObject([{ skill: 'riding', level: 3 }]);
    expect(rules().retired).toBeUndefined();
  });

  test('a reset names the aptitude and the track that it puts aside, and touches no sheet', () => {
    const { play, add, file } = sumTable();
    const aptitude = play('rules.add', { list: 'aptitudes', name: 'Rêve' });
    const track = play('rules.add', { list: 'tracks', name: 'Faim' });
    add('Mara', { scores: { [aptitude]: 60 }, wounds: { [track]: 2 } });
    const before = rowsOf(file).character;
    expect(play('rules.reset', {}).retired.map(({ fr }) => fr)).toEqual(['Rêve', 'Faim']);
    expect(rowsOf(file).character).toEqual(before);
  });

  test('a state follows its new name, and outlives its rule', () => {
    const { play, add, edit } = sumTable();
    const id = add('Mara');
    play('state.give', { characterIds: [id], ruleId: 'focused' });
    edit('states.1.name.en', 'Intent');
    expect(play('rules.remove', { list: 'states', id: 'focused' }).retired).toHaveLength(1);
    expect(play('character.get', { id })?.states).toMatchObject([{ name: { en: 'Intent' } }]);
  });

  test('an aptitude stays while a skill relies on it', () => {
    const { play, edit } = sumTable();
    const id = play('rules.add', { list: 'aptitudes', name: 'Rêve' });
    edit('sum.skills.0.score', id);
    expect(refusalOf(() => play('rules.remove', { list: 'aptitudes', id }))).toMatchObject({
      code: 'rules.aptitudeInUse',
      details: { users: [{ en: 'Athletics' }] },
    });
  });
});

describe('the cards', () => {
  test('a published value that is changed is no longer marked as published', () => {
    const { card, edit } = sumTable();
    expect(card('sum.difficulties')).toContain('"moyen"},"+20"],"mark":"published"');
    edit('sum.difficulties.2.modifier', 15);
    expect(card('sum.difficulties')).toContain('"moyen"},"+15"],"mark":"house"');
  });

  test('the table of steps follows the way of counting them', () => {
    const { card, edit } = sumTable();
    expect(card('sum.steps')).toContain('"85–100",{"en":"Critical"');
    edit('sum.steps', 'tens');
    expect(card('sum.steps')).toContain('"80–100",{"en":"Critical"');
  });

  test('a search ignores accents, and puts titles first', () => {
    const found = findCards(sumTable().cards(), 'melee', 'fr');
    expect(found.map(({ id }) => id)).toEqual(['sum.melee', 'sum.round']);
  });

  test.each([
    ['sum', 'sum.health'],
    ['sigil', 'sigil.fight'],
  ] as const)('a search for wounds gives the card of %s first', (game, first) => {
    const cards = sumTable()
      .cards()
      .toSorted((a, b) => Number(b.deck === game) - Number(a.deck === game));
    expect(findCards(cards, 'blessure', 'fr')[0]?.id).toBe(first);
    expect(findCards(cards, 'heal', 'en')[0]?.id).toBe(first);
  });

  test.each([
    ['defence', 'en'],
    ['defense', 'en'],
    ['défense', 'fr'],
  ] as const)('a search for %s finds the fights of both games', (typed, lang) => {
    const found = findCards(sumTable().cards(), typed, lang).map(({ id }) => id);
    expect(found).toEqual(expect.arrayContaining(['sum.melee', 'sigil.fight']));
  });
});
