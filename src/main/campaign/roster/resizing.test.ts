import { expect, test } from 'vitest';
import { newTable } from '../../../../test/table';

const down = (who) => [`Now down, with no health left: ${who}.`];
const up = (who) => [`Back on their feet: ${who}.`];

test.each([
  ['sigil', 'hitPoints'],
  ['sum', 'generalHealth'],
])('%s: a sheet’s new maximum says whom it downs or revives', (game, field) => {
  const { add, play, remarksOf } = newTable(game);
  const id = add('Sol');
  play('health.damage', { characterIds: [id], points: 4 });
  const resize = (value) => remarksOf('sheet.set', { id, game, path: [field], value });
  expect([resize(5), resize(4), resize(3), resize(8)]).toEqual([[], down('Sol'), [], up('Sol')]);
  expect(remarksOf('character.update', { id, sheet: { game, [field]: 2, wounds: { general: 4 } } })).toEqual(
    down('Sol'),
  );
});

test('so do the house rules, except for the extras of a fight that is over', () => {
  const { add, play, remarksOf } = newTable('sum');
  const characterIds = [add('Sol'), add('Mara')];
  add('Unhurt');
  play('fight.add', { name: 'Rat' });
  characterIds.push(play('fight.table', {}).order[0].character.id);
  play('health.damage', { characterIds, points: 4 });
  const { tracks } = play('campaign.setting', {}).rules.sum;
  const path = ['sum', 'tracks', tracks.findIndex(({ id }) => id === 'general'), 'points'];
  expect(remarksOf('rules.edit', { path, value: 4 })).toEqual(down('Sol and Mara'));
  expect(remarksOf('rules.edit', { path: ['sum', 'extraHealth'], value: 5 })).toEqual(up('Rat'));
  play('fight.advance', {});
  play('fight.end', {});
  expect(remarksOf('rules.reset', {})).toEqual(up('Sol and Mara'));
});
