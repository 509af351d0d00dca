import { expect, test } from 'vitest';
import { withPlan } from '../../../../test/plans';
import { rowsOf } from '../../../../test/table';

/** The Mill, the Weir and both secrets are left. */
function afterTheFord() {
  const table = withPlan();
  table.play('plan.next', {});
  table.play('session.end', { recap: 'They met the spy.' });
  return table;
}

test('the top of a coming plan follows the recap and the loose ends, until the GM edits it', () => {
  const { play, textOf, edit } = afterTheFord();
  const { id } = play('plan.create', { lang: 'fr' });
  const looseEnd = play('looseEnd.add', { stayId: 1, text: 'Who rang?' });
  play('session.update', { id: 1, recap: 'They met a pedlar.' });
  expect(textOf(id)).toMatch(
    /^> \[!read] Précédemment\n> They met a pedlar\.\n\n.*\n> - Who rang\?\n\n## Mill/,
  );
  // It is under a text that is read aloud.
  play('looseEnd.update', { id: looseEnd.id, secret: true });
  expect(play('plan.table', {}).plan.openingHtml).toContain('<span class="gm-only">Who rang?</span>');
  play('looseEnd.update', { id: looseEnd.id, tiedIn: 1 });
  expect(textOf(id)).not.toContain('Who rang?');
  edit((text) => text.replace('a pedlar', 'Jo'), id);
  play('session.update', { id: 1, recap: 'Nothing.' });
  expect(textOf(id)).toContain('They met Jo.');
});

test('a plan that is given another world trades the leftovers, loose ends and secrets of one for the other’s', () => {
  const table = afterTheFord();
  const { play, textOf, file } = table;
  const next = { kind: 'world', id: play('world.create', { name: 'Next' }).id };
  play('looseEnd.add', { stayId: 1, text: 'Who rang?' });
  play('note.create', { owner: { kind: 'world', id: 1 }, title: 'Secrets', text: '- [ ] Eels talk.' });
  play('note.create', { owner: next, title: 'Secrets', text: '- [ ] Sand sings.' });
  const { id } = play('plan.create', {});
  play('plan.addSecret', { noteId: id, text: 'My own.' });
  const before = rowsOf(file);
  play('note.update', { id, owner: next });
  expect(textOf(id)).toMatch(/spy\.\n\n## Opening[^]*## Secrets\n- \[ ] My own\.\n- \[ ] Sand sings\.\n$/);
  play('history.undo', {});
  expect(rowsOf(file)).toEqual(before);
  play('history.redo', {});
  expect(play('plan.create', {}).text).toMatch(/Who rang[^]*## Mill[^]*miller lied[^]*Eels talk/);
});

test('what was left moves to a plan that is dated sooner, less what the GM has worked on', () => {
  const { play, textOf, edit, remarksOf } = afterTheFord();
  const finale = play('plan.create', { title: 'Finale', day: '2026-06-01' }).id;
  edit((text) => text.replace('Flour', 'Blood'), finale);
  const near = play('plan.create', { title: 'Near' }).id;
  expect(textOf(near)).not.toContain('Weir');
  expect(remarksOf('plan.update', { noteId: near, day: '2026-03-21' })).toEqual([
    expect.stringContaining('now in “Near”'),
  ]);
  const left = (id) => textOf(id).match(/Mill|Weir|miller/g);
  expect([left(near), left(finale)]).toEqual([['Weir', 'miller'], ['Mill']]);
});

test('it goes to a note that becomes the next plan, and on to another if that one is deleted', () => {
  const { play, textOf } = afterTheFord();
  const { id } = play('note.create', { title: 'Heist', text: '## Roof\nTiles.' });
  play('note.update', { id, kind: 'plan' });
  expect(textOf(id)).toMatch(/## Roof[^]*## Mill/);
  const other = play('plan.create', {}).id;
  expect(textOf(other)).not.toContain('Mill');
  play('note.delete', { id });
  expect(textOf(other)).toContain('## Mill');
});

test('a carried scene follows a late tick of its secret, and leaves once played, though its NPC was renamed', () => {
  const { play, tick, textOf, add } = withPlan(
    '## Ford\nWet.\n## Mill\n[[Jo]] waits.\n### Clues\n- [ ] He lied.\n',
  );
  const jo = add('Jo');
  play('plan.next', {});
  play('session.end', {});
  const { id } = play('plan.create', { day: '2026-03-21' });
  play('character.update', { id: jo, name: 'Joan' });
  tick('He lied');
  expect(textOf(id)).toMatch(/^## Mill[^]*\[x] He lied\.\n\n## Opening/);
  play('session.carryOn', {});
  play('plan.next', {});
  play('session.end', {});
  expect(textOf(id)).not.toContain('Mill');
});

test('a scene that the GM wrote in both plans stays in the next one, whatever becomes of the first', () => {
  const text = '## Ford\nWet.\n## Camp\nEach tells a tale.\n';
  const { play, textOf } = withPlan(text);
  const { id } = play('plan.create', { day: '2026-06-01' });
  const own = '## Camp\nEach tells a tale.\n\n## Peak\nCold.\n';
  play('note.update', { id, text: own });
  play('plan.next', {});
  play('session.end', {});
  const sooner = play('plan.create', { day: '2026-03-21' }).id;
  expect(textOf(id)).toContain(own);
  play('note.delete', { id: sooner });
  play('session.carryOn', {});
  play('plan.next', {});
  play('session.end', {});
  expect(textOf(id)).toContain(own);
});
