import { buffer } from 'node:stream/consumers';
import { label } from '@shared/language/lang';
import { commit } from '@main/campaign/dispatch';
import { record } from '@main/campaign/sessions/record';
import { makeExport, type ExportRequest } from '@main/transfer/export/make-export';
import { newTable } from './table';

type Table = ReturnType<typeof newTable>;

export function readingOf({ file, clock }: Pick<Table, 'file' | 'clock'>) {
  return { db: file.db, now: clock.now, progress: () => Promise.resolve() };
}

/** By default the GM's Markdown of the whole campaign, in English. */
export function requestOf(choices: Partial<ExportRequest> = {}): ExportRequest {
  return {
    scope: { kind: 'campaign' },
    format: 'md',
    lang: 'en',
    players: false,
    storyOnly: false,
    ...choices,
  };
}

export async function exported(table: Pick<Table, 'file' | 'clock'>, choices?: Partial<ExportRequest>) {
  return (await buffer((await makeExport(readingOf(table), requestOf(choices))).bytes)).toString();
}

/** The bytes of a picture, as far as Paravent checks, in base64. */
export function pictureOf(content: string) {
  return Buffer.from(`GIF89a${content}`).toString('base64');
}

/** Writes many lines in one step. */
export function writeLines({ file, chance }: Table, texts: string[]) {
  commit(file, chance, label('lines', 'les lignes'), (context) => {
    for (const text of texts) record(context, { about: 'story', kind: 'line', text });
  });
}

/** Two evenings over two worlds. `open` words every public text, and `secret` every secret one. */
export function playedCampaign(open = (text: string) => text, secret = (text: string) => `HUSH ${text}`) {
  const table = newTable('sum');
  const { play, add, clock } = table;
  const picture = (content: string) => play('picture.add', { base64: pictureOf(content) });
  const gmFields = (who: string) => ({
    faction: secret(`${who} faction`),
    mannerism: secret(`${who} mannerism`),
    want: secret(`${who} want`),
    secrets: secret(`${who} secrets`),
    notes: secret(`${who} notes`),
  });
  const scores = { strength: 50, agility: 50, endurance: 50, perception: 50, empathy: 50, reasoning: 50 };
  const roll = (characterId: number, dice: string, more = {}) =>
    play('test.roll', { request: { characterId, score: 'reasoning' }, dice, ...more });

  play('campaign.rename', { name: open('The Road') });
  play('world.update', {
    id: 1,
    name: open('Orchards'),
    genre: open('Pastoral'),
    premise: open('It is always autumn.'),
    secrets: secret('world'),
    picture: picture('orchards'),
  });
  const future = play('world.create', { name: secret('future'), picture: picture('future') });
  const profile = { role: open('Nurse'), description: open('Tall.'), portrait: picture('nour') };
  const nour = add(open('Nour'), { scores }, { kind: 'player', ...profile, ...gmFields('Nour') });
  const miller = add(open('Miller'), { scores }, gmFields('Miller'));
  const lurker = add(secret('lurker'), { scores }, { portrait: picture('lurker') });
  const spy = add(secret('spy'), { scores });
  add(secret('unmet'), { scores });

  play('session.start', { title: open('The mill') });
  play('journal.markScene', { text: open('At the wheel') });
  play('journal.write', { text: open('The wheel turns.') });
  play('journal.write', { text: secret('line'), secret: true });
  play('journal.markScene', { text: secret('scene'), secret: true });
  play('state.give', { characterIds: [nour], name: secret('state'), secret: true });
  play('state.give', { characterIds: [nour], ruleId: 'focused', secret: true });
  roll(nour, '24', { purpose: open('read the ledger') });
  roll(miller, '71');
  roll(spy, '13', { secret: true, purpose: secret('purpose') });

  play('fight.create', { name: open('Brawl') });
  play('fight.addParty', {});
  play('fight.add', { characterId: miller });
  play('fight.add', { characterId: lurker, hidden: true });
  play('fight.rollInitiative', { who: 'everyone' });
  play('fight.advance', {});
  roll(lurker, '05');
  play('health.damage', { characterIds: [lurker, miller], points: 1 });
  play('fight.end', {});

  const tests = [{ characterId: nour, score: 'reasoning' }];
  const clues = [{ at: 9, text: secret('clue') }];
  play('task.create', {
    kind: 'overTime',
    name: open('Decipher'),
    goal: 9,
    tests,
    clues,
    notes: secret('task notes'),
  });
  play('task.create', { kind: 'clock', name: secret('clock'), goal: 4, secret: true });
  play('task.create', { kind: 'clock', name: secret('prepared'), goal: 4, prepared: true });
  play('looseEnd.add', { stayId: 1, text: open('Who lit the lamp?') });
  play('looseEnd.add', { stayId: 1, text: secret('loose end'), secret: true });

  const gmNote = play('note.create', { title: secret('note title'), text: secret('note'), secret: true });
  const links = `[@x](character:${lurker}) [@x](world:${future.id}) [@x](note:${gmNote.id})`;
  for (const owner of [
    null,
    { kind: 'world', id: 1 },
    { kind: 'session', id: 1 },
    { kind: 'character', id: nour },
  ] as const) {
    play('note.create', {
      owner,
      title: open(`On the ${owner?.kind ?? 'campaign'}`),
      text: links,
      secret: false,
    });
    play('note.create', { owner, text: secret('owned note'), secret: true });
  }
  play('note.create', {
    owner: { kind: 'world', id: future.id },
    text: secret('future note'),
    secret: false,
  });
  play('session.update', { id: 1, recap: open('They stopped the mill.') });
  play('session.end', {});

  clock.now = new Date('2026-05-16T20:00:00');
  play('session.start', {});
  play('journal.write', { text: open('The last apples fall.') });
  play('hop.make', { name: open('Harbour'), game: 'sum', epilogue: open('The mill stands still.') });
  play('journal.write', { text: open('Gulls, everywhere.') });
  return { ...table, nour };
}
