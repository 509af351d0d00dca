import { expect, test } from 'vitest';
import { withPlan } from '../../../../test/plans';
import { allThatPlayersGet } from '../../../../test/players';
import { refusalOf } from '../../../../test/table';

test('a secret is told once, however it is ticked, unticked and undone', () => {
  const { tick, known, journal, play } = withPlan();
  tick('miller');
  tick('miller');
  expect(journal('fr')).toEqual(['The miller lied. · Révélé']);
  tick('miller', false);
  expect([journal(), known()]).toEqual([[], []]);
  play('history.undo', {});
  expect(known()).toEqual(['The miller lied.']);
  play('history.redo', {});
  tick('miller');
  expect(journal()).toHaveLength(1);
  expect(play('session.draftRecap', { id: 1, lang: 'en' })).toBe('Learned: The miller lied.');
});

test.each(['The miller lied twice.', 'Nothing he said was true.'])(
  'reworded as “%s”, it stays as it was told, and can be taken back',
  (words) => {
    const { tick, known, edit } = withPlan();
    tick('miller');
    edit((text) => text.replace('The miller lied.', words));
    expect(known()).toEqual(['The miller lied.']);
    tick(words, false);
    expect(known()).toEqual([]);
    tick(words);
    expect(known()).toEqual([words]);
  },
);

test('a tick that is typed tells nothing, and neither does any other box', () => {
  const { tick, journal, edit } = withPlan('## Ford\n- [ ] Oars\n## Indices\n- [ ] Nets');
  edit((text) => text.replace('[ ] Nets', '[x] Nets'));
  tick('Oars');
  expect(journal()).toEqual([]);
});

test('hidden text and secret names reach the players neither from a secret nor from a scene’s title', () => {
  const table = withPlan(
    '## At [[HUSH lair]] %%HUSH%%\n## A reveler\n- [ ] The **witch** %%HUSH%% sleeps\n  in [[HUSH lair]].\n- [ ] <!-- HUSH all -->',
  );
  const { play, tick, known, noteId } = table;
  play('note.create', { title: 'HUSH lair' });
  play('plan.update', { noteId, publicTitles: true });
  play('plan.next', {});
  expect(tick('witch')).toEqual([expect.stringContaining('“The witch sleeps in ….”')]);
  expect(tick('HUSH all')).toEqual([expect.stringContaining('told nothing')]);
  expect(known()).toEqual(['The witch sleeps in ….']);
  expect(allThatPlayersGet(table)).not.toContain('HUSH');
});

test('a revealed secret names its people and places, but for those who are hidden or in a world to come', () => {
  const table = withPlan(
    '## Ford\n## Secrets\n- [ ] [[Vexin]] leads [[Owls#HUSH]] from the [[The Mill|Mill]].\n- [ ] [[HUSH worm]] waits at [[HUSH dune]].',
  );
  const { play, tick, known, add } = table;
  play('note.create', { kind: 'faction', title: 'Owls', text: 'HUSH' });
  play('note.create', { kind: 'place', title: 'The Mill' });
  const next = play('world.create', { name: 'Next' });
  play('note.create', { kind: 'place', title: 'HUSH dune', owner: { kind: 'world', id: next.id } });
  play('fight.create', {});
  play('fight.add', { characterId: add('Vexin', { kind: 'npc' }) });
  play('fight.add', { characterId: add('HUSH worm', { kind: 'npc' }), hidden: true });
  play('fight.setAside', {});
  expect(tick('leads')).toEqual([]);
  tick('waits');
  expect(known()).toEqual(['Vexin leads Owls from the Mill.', '… waits at ….']);
  expect(allThatPlayersGet(table)).not.toContain('HUSH');
});

test('a secret keeps the spaces that French does not break', () => {
  const { tick, known } = withPlan('## Indices\n- [ ] Il dit\u00a0:  «\u202fnon\u202f».');
  tick('non');
  expect(known()).toEqual(['Il dit\u00a0: «\u202fnon\u202f».']);
});

test('what the players know follows the journal, holds the clues of tasks, and is shown and exported', () => {
  const table = withPlan();
  const { play, tick, known } = table;
  expect(refusalOf(() => play('display.show', { kind: 'known', id: 1 })).code).toBe('known.nothing');
  tick('miller');
  tick('still rings');
  const tests = [{ characterId: table.add('Mara'), score: 'strength' }];
  const { id } = play('task.create', {
    kind: 'overTime',
    name: 'Log',
    goal: 9,
    tests,
    clues: [{ at: 1, text: 'A circle.' }],
  });
  play('task.adjust', { id, amount: 1 });
  play('known.add', { text: 'Eels talk.' });
  const [miller, bell] = play('known.list', {});
  play('journal.edit', { id: miller.entryId, text: 'He lied.' });
  play('journal.hide', { id: bell.entryId, secret: true });
  expect(known()).toEqual(['He lied.', 'A circle.', 'Eels talk.']);
  play('display.show', { kind: 'known', id: 1 });
  expect(play('display.preview', {}).handout.text).toBe(known().join('\n'));
  expect(allThatPlayersGet(table)).toContain('What the players know');
  expect(allThatPlayersGet(table)).not.toContain('still rings');
});

test('a secret of next week’s plan that is guessed tonight leaves that plan to come', () => {
  const { play, edit, lineOf, known, textOf } = withPlan();
  const { id } = play('plan.create', { title: 'Next week', day: '2026-03-21' });
  edit(() => '## Lock\nRust.\n## Secrets\n- [ ] The eels talk.', id);
  play('plan.next', {});
  play('note.tick', { ...lineOf('eels', id), ticked: true, preparing: true });
  expect(known()).toEqual(['The eels talk.']);
  play('session.end', {});
  expect(play('plan.coming', {})).toMatchObject([{ noteId: id, begun: false }]);
  expect(textOf(id)).toContain('## Weir');
});

test('a secret that is unticked next week is carried in the GM’s language', () => {
  const { play, tick, textOf } = withPlan('## Secrets\n- [ ] Il ment.');
  tick('ment');
  play('session.end', { lang: 'fr' });
  const { id } = play('plan.create', { lang: 'fr' });
  tick('ment', false, { lang: 'fr', preparing: true });
  expect(textOf(id)).toContain('- [ ] Il ment. %%de la séance 1%%');
});

test('plans draw on the secrets of their world, each once, until it is revealed', () => {
  const { play, textOf, lineOf, noteId } = withPlan();
  play('note.delete', { id: noteId });
  const stock = play('note.create', {
    owner: { kind: 'world', id: 1 },
    title: 'Secrets',
    text: '- [ ] Eels talk.\n- [x] Bells ring.\n\n## Later\n- [ ] Mills lie. %%Ask Jo.%%\n',
  }).id;
  const boxesOf = (id) => textOf(id).match(/^- \[.+/gm);
  const first = play('plan.create', {}).id;
  expect(boxesOf(first)).toEqual(['- [ ] Eels talk.', '- [ ] Mills lie. %%Ask Jo.%%']);
  const second = play('plan.create', { day: '2026-03-21' }).id;
  expect(boxesOf(second)).toEqual(['- [ ] ']);

  play('note.tick', { ...lineOf('Eels', first), ticked: true });
  expect(textOf(stock)).toContain('[x] Eels');
  play('session.end', {});
  expect(boxesOf(second)).toEqual(['- [ ] Mills lie. %%Ask Jo.%% %%from session 1%%']);
  expect(boxesOf(play('plan.create', {}).id)).toEqual(['- [ ] ']);

  play('note.tick', { ...lineOf('Mills', second), ticked: true });
  play('note.tick', { ...lineOf('Eels', first), ticked: false });
  expect(boxesOf(stock)).toEqual(['- [ ] Eels talk.', '- [x] Bells ring.', '- [x] Mills lie. %%Ask Jo.%%']);
  const { id: worldId } = play('world.create', { name: 'Elsewhere', game: 'sum' });
  expect(boxesOf(play('plan.create', { worldId }).id)).toEqual(['- [ ] ']);
});

test('a recap that was drafted follows what is told or taken back afterwards, in its own language', () => {
  const { play, tick } = withPlan();
  const recap = () => play('session.previous', {}).recap;
  const looseEnd = play('looseEnd.add', { stayId: 1, text: 'Qui sonne ?' });
  tick('miller');
  const offered = play('session.offerRecap', { id: 1, lang: 'fr' });
  play('session.end', { ...offered, recap: `Il pleuvait.\n\n${offered.recap}` });
  const written = recap();
  play('looseEnd.update', { id: looseEnd.id, tiedIn: 1 });
  tick('still rings');
  tick('miller', false);
  play('known.add', { text: 'Eels talk.', preparing: true });
  expect(recap()).toBe(written.replace('The miller lied.', 'The bell still rings. Eels talk.'));

  play('session.update', { id: 1, recap: 'In my own words.' });
  tick('still rings', false);
  expect(recap()).toBe('In my own words.');
});
