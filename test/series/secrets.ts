import { expect } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { attempt } from '@shared/problems';
import type { Die } from '@main/rules/dice/dice';
import { allThatPlayersGet } from '../players';
import type { newTable } from '../table';
import type { seatedPhones } from './seats';

interface Played {
  name: string;
  input: Record<string, unknown>;
}

/** A marker is watched until the GM lets it out, which `told` reads from the rows or from the command. */
type Told = (played: Played) => boolean;

/** Plants markers in secret places, does to them what once gave such things away, and looks for them. */
export function secretWatch(
  table: ReturnType<typeof newTable>,
  die: Die,
  phones?: ReturnType<typeof seatedPhones>,
) {
  const { play } = table;
  const { db } = table.file;
  const watched = new Map<string, Told>();
  let temptations: [name: string, input: object][] = [];
  let planted = 0;
  /** The one character whose phone may read a marker. */
  const readers = new Map<string, number>();

  const found = (sql: string, ...values: (string | number)[]) => Boolean(db.get(sql, ...values));

  function marker(place: string, told: (word: string, played: Played) => boolean = () => false) {
    // Letters alone, so that no format can disguise it, and closed, so that none begins another.
    const word = `SECRET${'abcdefghij'[planted]}${place}END`;
    const published = ({ name, input }: Played) =>
      name === 'journal.hide' &&
      found('SELECT 1 FROM entry WHERE id = ? AND NOT secret AND instr(facts, ?)', input.id, word);
    // The title is then someone's name, or a world's, and is kept or told as theirs are.
    const became = ({ name, input }: Played) =>
      name === 'note.become' && found('SELECT 1 FROM note WHERE id = ? AND instr(title, ?)', input.id, word);
    watched.set(word, (played) => published(played) || became(played) || told(word, played));
    return word;
  }

  /** Told once a row that holds it meets the condition. */
  const until = (from: string, column: string, condition: string) => (word: string) =>
    found(`SELECT 1 FROM ${from} WHERE instr(${column}, ?) AND (${condition})`, word);

  /** A name is also told by showing its bearer on the display, or handing them out. */
  const nameUntil = (kind: 'character' | 'world', condition: string) => (word: string, played: Played) =>
    until(kind, 'name', condition)(word) ||
    (played.name === 'display.show' &&
      played.input.kind === kind &&
      until(kind, 'name', `id = ${played.input.id}`)(word)) ||
    (played.name === 'handout.give' &&
      played.input.subject?.kind === kind &&
      until(kind, 'name', `id = ${played.input.subject.id}`)(word));

  const atTheTable = "kind = 'player' OR id IN (SELECT value ->> 'id' FROM session, json_each(attendance))";
  const posts = 'SELECT characterId FROM combatant JOIN fight ON fight.id = fightId';
  const outOfHiding = nameUntil(
    'character',
    `${atTheTable} OR id NOT IN (${posts} WHERE hidden OR status = 'prepared')
     OR id IN (${posts} WHERE NOT hidden AND status <> 'prepared')`,
  );
  const visited = 'id IN (SELECT worldId FROM stay)';

  const metOrCast = nameUntil(
    'character',
    `${atTheTable}
     OR id IN (SELECT characterId FROM entry_subject JOIN entry ON entry.id = entryId WHERE NOT secret)
     OR id IN (${posts} WHERE NOT hidden AND status <> 'prepared')
     OR id IN (SELECT value ->> 'characterId' FROM task, json_each(tests) WHERE NOT secret)`,
  );
  const add = (name: string, more = {}) => play('character.create', { name, ...more }).id;
  const roll = (characterId: number) => ({ characterId, score: 'strength' });

  function plantFights() {
    const witch = add(marker('witch', outOfHiding));
    const lurker = add(marker('lurker', outOfHiding));
    const onTable = play('fight.table', {})?.fight;
    play('fight.create', { name: marker('ambush', until('fight', 'name', "status <> 'prepared'")) });
    const [id] = play('fight.add', { characterId: witch });
    play('fight.add', { name: marker('extra', outOfHiding), count: 2 });
    play('combatant.initiative', { id });
    play('health.damage', { characterIds: [witch], points: 1 });
    if (onTable) play('fight.show', { id: onTable.id });
    play('fight.add', { characterId: lurker, hidden: true });
    for (const one of [witch, lurker])
      temptations.push(
        ['health.damage', { characterIds: [one], points: 1 }],
        ['test.roll', { request: roll(one) }],
        ['state.give', { characterIds: [one], name: 'Soaked' }],
      );
    return lurker;
  }

  function plantState(friend: number) {
    // Its end is checked too. Given after that, it is a new state, and a public one.
    let ended = false;
    const name = marker('state', (word, { name, input }) => {
      if (ended || name === 'state.reveal' || (name === 'state.give' && input.secret === false)) return true;
      ended = !found('SELECT 1 FROM state WHERE instr(name, ?)', word);
      return false;
    });
    play('state.give', { characterIds: [friend], name, secret: true });
    temptations.push([
      'state.give',
      { characterIds: [friend], name, lasting: { until: 'rounds', rounds: 2 } },
    ]);
    attempt(() => play('fight.add', { characterId: friend }));
  }

  function plantTasks(friend: number, lurker: number) {
    const madePublic = until('task', 'name', "NOT secret AND status <> 'prepared'");
    const plot = play('task.create', {
      kind: 'clock',
      name: marker('plot', madePublic),
      goal: 9,
      secret: true,
    });
    play('task.create', { kind: 'clock', name: marker('plan', madePublic), goal: 4, prepared: true });
    temptations.push(['task.adjust', { id: plot.id, amount: 1 }]);
    if (play('world.current', {}).world.game !== 'sum') return;
    const joust = play('task.create', {
      kind: 'joust',
      name: 'Duel',
      goal: 3,
      tests: [friend, lurker].map(roll),
    });
    const clues = [{ at: 1, text: marker('clue') }];
    const inquiry = { name: 'Inquiry', goal: 50, tests: [roll(friend)], clues };
    const { id } = play('task.create', { kind: 'overTime', ...inquiry });
    play('task.adjust', { id, amount: 1 });
    play('journal.hide', { id: play('journal.latest', { limit: 1 })[0].id, secret: true });
    temptations.push(
      ['task.adjust', { id: joust.id, what: 'against', amount: 2 }],
      ['task.roll', { id: joust.id }],
      ['task.adjust', { id, amount: 1 }],
      ['task.adjust', { id, amount: -2 }],
      ['task.revise', { id, ...inquiry, secret: true }],
      ['task.revise', { id, ...inquiry }],
    );
  }

  function plantWriting() {
    play('journal.write', { text: marker('line'), secret: true });
    const world = play('world.create', { name: marker('world', nameUntil('world', visited)) });
    const hidden = play('note.create', { title: marker('note', until('note', 'title', 'NOT secret')) });
    const links = [
      { kind: 'character', id: add(marker('stranger', metOrCast)), name: 'the stranger' },
      { kind: 'world', id: world.id, name: 'far away' },
      { kind: 'note', id: hidden.id, name: 'a rumour' },
    ];
    const { id } = play('note.create', { secret: false, text: links.map(writeLink).join(' ') });
    const aside = `%% ${marker('aside')} %% ${links.map(writeLink).join(' ')}`;
    const { id: noteId } = play('note.create', {
      title: marker('table', until('note', 'title', 'NOT secret')),
      text: `\n> [!read] Dusk ${aside}\n- Fog ${aside}\n- Rain ${aside}`,
    });
    temptations.push(
      ['note.rollTable', { noteId, line: 2, secret: false }],
      ['display.showPassage', { noteId, line: 1 }],
    );
    temptations.push(['display.show', { kind: 'note', id }], ['display.clear', {}]);
  }

  function plantPlan() {
    const lair = play('note.create', { title: marker('den', until('note', 'title', 'NOT secret')) });
    const aside = `%% ${marker('cue')} %% ${writeLink({ kind: 'note', id: lair.id, name: 'the den' })}`;
    const { id: noteId } = play('plan.create', {});
    play('note.update', { id: noteId, text: `## Dusk ${aside}\n## Clues\n- [ ] Fog ${aside}` });
    play('plan.update', { noteId, publicTitles: true });
    temptations.push(
      ['plan.enter', { noteId, line: 0 }],
      ['note.tick', { noteId, line: 2, ticked: true }],
      ['display.show', { kind: 'known', id: 1 }],
    );
  }

  function plantMap() {
    const hash = play('picture.add', { base64: btoa('GIF89a') });
    const { id } = play('library.add', { name: `${marker('file')}.png`, hash });
    const pin = { pictureId: id, x: 0.5, y: 0.5 };
    play('pin.add', { ...pin, label: marker('pin', until('pin', 'label', 'NOT secret')) });
    const lair = play('note.create', { title: marker('lair', until('note', 'title', 'NOT secret')) });
    play('pin.add', { ...pin, secret: false, link: { kind: 'note', id: lair.id } });
    play('note.create', { secret: false, text: `![@Map](picture:${id}) [@Map](picture:${id})` });
    temptations.push(['display.show', { kind: 'picture', id }]);
  }

  function plantPages(friend: number) {
    const page = (more: object) => ({
      kind: 'note',
      id: play('note.create', { kind: 'faction', ...more }).id,
    });
    const guild = page({ title: 'Guild', secret: false, want: marker('aim') });
    const cult = page({ title: marker('cult', until('note', 'title', 'NOT secret')) });
    const words = marker('relation', until('relation', 'words', 'NOT secret'));
    play('relation.add', { from: { kind: 'character', id: friend }, words, to: guild });
    play('relation.add', { from: guild, words: 'serves', to: cult, secret: false });
    const name = marker('clock', until('task', 'name', "NOT secret AND status <> 'prepared'"));
    const taskId = play('clock.add', { noteId: guild.id, name });
    temptations.push(
      ['clock.tick', { taskId, amount: 1 }],
      ['task.begin', { id: taskId }],
      ['display.show', guild],
    );
  }

  function plantSeat() {
    const { id } = play('character.create', {
      name: 'Timéo',
      kind: 'player',
      secrets: marker('past'),
      notes: marker('aim'),
    });
    const text = marker('whisper');
    readers.set(text, id);
    play('whisper.send', { characterId: id, text });
    play('ledger.award', { characterIds: [id], currency: 'experience', amount: 9, reason: marker('reason') });
    const curse = marker('curse', (_, { name }) => name === 'state.reveal');
    play('state.give', { characterIds: [id], name: curse, secret: true });
    const purpose = marker('purpose');
    play('ask.create', { requests: [roll(id)], secret: true, purpose });
    play('gear.add', { characterId: id, name: 'Ring', description: `Gold %% ${marker('ring')} %%` });
  }

  function check(played: Played, where: string) {
    for (const [word, told] of watched) if (told(played)) watched.delete(word);
    const got = allThatPlayersGet(table);
    const out = [...watched.keys()].filter((word) => got.includes(word));
    for (const [id, bytes] of phones?.takeSent() ?? [])
      out.push(...[...watched.keys()].filter((word) => readers.get(word) !== id && bytes.includes(word)));
    expect(out, `${where}, after ${played.name} ${JSON.stringify(played.input)}`).toEqual([]);
  }

  return {
    check,

    plant() {
      temptations = [['fight.end', {}]];
      const fields = ['faction', 'mannerism', 'want', 'secrets', 'notes'].map((field) => [
        field,
        marker(field),
      ]);
      const friend = add('Nour', Object.fromEntries(fields));
      // What chance has done to the campaign may refuse a step, and the rest of that planting with it.
      attempt(() => plantTasks(friend, plantFights()));
      attempt(() => plantState(friend));
      plantWriting();
      plantMap();
      plantPlan();
      plantPages(friend);
      attempt(plantSeat);
      planted++;
    },

    /** Now and then, since chance alone would seldom aim so well. */
    tempt(where: string) {
      if (temptations.length === 0 || die(3) > 1) return;
      const [name, input] = temptations[die(temptations.length) - 1];
      if (attempt(() => play(name, input)).ok) check({ name, input }, where);
    },
  };
}
