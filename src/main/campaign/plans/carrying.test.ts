import { expect, test } from 'vitest';
import { withPlan } from '../../../../test/plans';

const week = 7 * 24 * 60;

/** The Ford is played, the Mill is under way, and the miller is found out. */
function lateInTheEvening() {
  const table = withPlan();
  table.play('plan.next', {});
  table.play('plan.next', {});
  table.tick('miller');
  table.wait(30);
  return table;
}

test('a new plan starts with the recap, the loose ends, what was not used, and an outline', () => {
  const { play, textOf } = lateInTheEvening();
  play('looseEnd.add', { stayId: 1, text: 'Who rang?' });
  play('session.end', { recap: 'They crossed.\n\n## 100 %% wet' });
  expect(play('plan.table', {}).plan).toBeNull();
  expect(play('plan.create', { lang: 'fr' }).text).toBe(`> [!read] Précédemment
> They crossed.
>
> \\## 100 %\\% wet

> [!note] Fils en suspens
> - Who rang?

## Weir
Eels, and a drowned bell.

## Ouverture

## Complication

## Dénouement

## À révéler
- [ ] The bell still rings. %%de la séance 1%%
`);
  expect(textOf()).toContain('## Weir');
  expect(play('plan.create', {}).text).not.toMatch(/Weir|bell/);
});

test('it is carried once, when a session is ended, reopened and ended again', () => {
  const { play, textOf, tick, edit, scenes, wait } = lateInTheEvening();
  const { id } = play('plan.create', { title: 'Next week', day: '2026-03-21' });
  expect(play('session.leftOver', { id: 1 }).unused).toMatchObject([
    { scenes: 1, secrets: 1, heir: { noteId: id } },
  ]);
  play('session.end', { recap: 'First try.' });
  const once = textOf(id);
  expect(once).toMatch(/First try[^]*## Weir[^]*still rings/);
  play('session.carryOn', {});
  expect(scenes()).toEqual(['Ford played', 'Mill current 30', 'Weir']);
  play('session.end', {});
  expect(textOf(id)).toBe(once);

  // What the GM cuts stays cut, what is used after all goes, and what is new comes.
  edit((text) => text.replace(/- \[ \] The bell.*/, ''), id);
  play('session.carryOn', {});
  wait(5);
  play('plan.next', {});
  expect(scenes()).toEqual(['Ford played', 'Mill played 35', 'Weir current']);
  tick('miller', false);
  play('session.end', { recap: 'Second try.' });
  expect(textOf(id)).not.toMatch(/First try|Weir|still rings/);
  expect(textOf(id)).toMatch(/Second try[^]*The miller lied/);
});

test('a tick that was forgotten goes to its own evening, and out of the next plan', () => {
  const { play, tick, wait, textOf } = lateInTheEvening();
  play('session.end', {});
  const { id } = play('plan.create', {});
  wait(24 * 60);
  tick('still rings');
  expect(play('session.current', {})).toBeNull();
  expect(play('known.list', {}).at(-1)).toMatchObject({ text: 'The bell still rings.', session: 1 });
  expect(textOf(id)).not.toContain('still rings');
});

test('a secret remembers since when it waits, and an outline that was never written is not carried', () => {
  const { play, wait } = lateInTheEvening();
  play('session.end', {});
  const { id } = play('plan.create', {});
  wait(week);
  play('plan.next', {});
  play('session.end', {});
  const third = play('plan.create', {});
  expect(third.text).toBe(
    '## Opening\n\n## Complication\n\n## Climax\n\n## Secrets\n- [ ] The bell still rings. %%from session 1%%\n',
  );

  // Deleting an heir that was never played loses nothing, and deleting one that was brings nothing back.
  play('note.delete', { id: third.id });
  expect(play('plan.create', {}).text).toBe(third.text);
  play('note.delete', { id });
  expect(play('plan.create', {}).text).not.toContain('Weir');
});

test('what was meant for one world waits there, and is not given to a plan for the next', () => {
  const { play, textOf, wait } = lateInTheEvening();
  const { id: worldId } = play('world.create', { name: 'Next' });
  const { id } = play('plan.create', { title: 'Arrival', worldId });
  play('hop.make', { worldId });
  expect(play('plan.table', {}).plan.title).toBe('Tonight');
  play('session.end', { recap: 'They left.' });
  expect(play('plan.table', {}).plan.title).toBe('Arrival');
  expect(textOf(id)).toContain('They left.');
  expect(textOf(id)).not.toContain('Weir');
  wait(week);
  expect(play('plan.create', { worldId: 1 }).text).toContain('Weir');
});

test('a plan that is played in a session left open goes with the new evening', () => {
  const { play, wait, scenes } = withPlan();
  play('journal.write', { text: 'Last week.' });
  wait(week);
  play('plan.next', {});
  play('session.closeLeftOpen', { lang: 'en' });
  expect(play('session.current', {}).number).toBe(2);
  expect(scenes()).toEqual(['Ford current', 'Mill', 'Weir']);
});

test('deleting a session does not bring its plan back to the Table', () => {
  const { play } = lateInTheEvening();
  play('session.end', {});
  play('session.delete', { id: 1 });
  expect(play('plan.table', {})).toMatchObject({ plan: null, coming: [{ title: 'Tonight' }] });
});

test('a plan that is over can be taken up where it was left', () => {
  const { play, wait, scenes, noteId } = lateInTheEvening();
  play('session.end', {});
  wait(week);
  play('plan.show', { noteId });
  play('plan.next', {});
  expect(scenes()).toEqual(['Ford played', 'Mill played 30', 'Weir current']);
  expect(play('session.current', {}).number).toBe(2);
});
