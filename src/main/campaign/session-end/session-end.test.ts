import { expect, test } from 'vitest';
import { newTable } from '../../../../test/table';

test('a recap tells the scenes, key moments, meetings, fights, tasks, clues and loose ends', () => {
  const { play, add } = newTable('sum');
  const mara = add('Mara', {}, { kind: 'player' });
  add('Ondine');
  add('Basile');
  add('Sol');
  const prevot = add('Prévôt');
  play('journal.write', { text: 'Basile opens the archive.' });
  play('session.end', {});

  play('journal.markScene', { text: 'Under the arches' });
  const { id, sessionId } = play('journal.write', { text: 'Ondine ferries Basile and Solange across' });
  play('journal.star', { id, starred: true });
  play('journal.write', { text: 'It rains.' });
  play('journal.markScene', { text: 'The lock' });
  play('fight.create', { name: 'The ambush' });
  play('fight.add', { characterId: prevot });
  play('fight.rollInitiative', { who: 'everyone' });
  play('fight.end', {});
  const tests = [{ characterId: mara, score: 'reasoning' }];
  const clues = [{ at: 1, text: 'The gates were opened from inside.' }];
  const ledger = play('task.create', { kind: 'overTime', name: 'Read the ledger', goal: 8, tests, clues });
  play('task.adjust', { id: ledger.id, amount: 2 });
  play('task.end', { id: ledger.id, status: 'stopped' });
  play('looseEnd.add', { stayId: 1, text: 'Who paid Ondine?', secret: false });

  expect(play('session.draftRecap', { id: sessionId, lang: 'en' }).split('\n')).toEqual([
    'Under the arches. Ondine ferries Basile and Solange across.',
    '',
    'The lock.',
    '',
    'Met: Ondine and Prévôt.',
    'Fought: The ambush, over after 1 round.',
    'Tasks: Read the ledger (stopped).',
    'Learned: The gates were opened from inside.',
    'Still open: Who paid Ondine?',
  ]);
});

test('someone first met in secret is met again for the players', () => {
  const { play, add } = newTable('sum');
  const request = { characterId: add('Anguille', { scores: { agility: 50 } }), score: 'agility' };
  const draft = () => play('session.draftRecap', { id: play('session.end', {}).id, lang: 'fr' });
  play('test.roll', { request, secret: true });
  expect(draft()).toBe('');
  play('test.roll', { request });
  expect(draft()).toBe('Rencontres\u00a0: Anguille.');
  play('test.roll', { request });
  expect(draft()).toBe('');
});

test('a recap tells of the fight that the evening stopped in', () => {
  const { play } = newTable('sum');
  play('fight.create', { name: 'The ambush' });
  play('fight.add', { name: 'Guard', count: 2 });
  play('fight.rollInitiative', { who: 'everyone' });
  expect(play('session.draftRecap', { id: play('session.end', {}).id, lang: 'en' })).toBe(
    'Fought: The ambush, still going on in round 1.',
  );
});

test('a recap keeps the capital of whoever won a joust', () => {
  const { play } = newTable('sum');
  const { id } = play('task.create', { kind: 'joust', name: 'The plea', goal: 1, sides: ['Mara', 'Sol'] });
  play('task.adjust', { id, what: 'progress', amount: 1 });
  const session = play('session.current', {});
  expect(play('session.draftRecap', { id: session.id, lang: 'en' })).toContain('The plea (Mara wins)');
});

test('a recap counts those who bear the same name', () => {
  const { play, add } = newTable('sum');
  for (const name of ['Eloi', 'Eloi']) {
    play('test.roll', { request: { characterId: add(name, { scores: { empathy: 50 } }), score: 'empathy' } });
  }
  expect(play('session.draftRecap', { id: 1, lang: 'en' })).toBe('Met: Eloi × 2.');
});
