import { expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';

const scores = { strength: 45 };
const cast = { Eel: { scores }, Mara: { side: 'party', scores }, Guard: { scores } };

function attacksShown({ play }: ReturnType<typeof newFight>) {
  const { order } = play('display.preview', {})!.fight!;
  return order.flatMap(({ name, target }) => (target === null ? [] : `${name} → ${order[target]!.name}`));
}

test('in Sum the players see what is declared, but no offer and nobody hidden', () => {
  const table = newFight('sum', cast);
  const { play, ids } = table;
  table.next();
  expect(attacksShown(table)).toEqual([]);
  play('sum.declare', { id: ids.Mara, targetId: ids.Eel });
  play('sum.declareAll', { who: 'everyone' });
  expect(attacksShown(table)).toEqual(['Eel → Mara', 'Mara → Eel', 'Guard → Mara']);
  play('combatant.update', { ids: [ids.Eel], hidden: true });
  expect(attacksShown(table)).toEqual(['Guard → Mara']);
  play('combatant.update', { ids: [ids.Guard], footing: 'fled' });
  expect(attacksShown(table)).toEqual([]);
});

test('in Sigil & Shadow an attack shows from its roll to the end of the round', () => {
  const table = newFight('sigil', cast);
  table.next();
  expect(attacksShown(table)).toEqual([]);
  table.play('sigil.attack', { targetId: table.ids.Mara, dice: '98' });
  expect(attacksShown(table)).toEqual(['Eel → Mara']);
  table.next(3);
  expect(attacksShown(table)).toEqual([]);
});

test('an attack made from hiding stays untold once the attacker is revealed', () => {
  const table = newFight('sigil', cast);
  const { play, ids } = table;
  play('combatant.update', { ids: [ids.Eel], hidden: true });
  table.next();
  play('sigil.attack', { targetId: ids.Mara, dice: '98' });
  play('combatant.update', { ids: [ids.Eel], hidden: false });
  expect(attacksShown(table)).toEqual([]);
});
