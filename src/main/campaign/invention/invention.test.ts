import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { langs } from '@shared/language/lang';
import { withoutHidden } from '@shared/markdown/hidden';
import { referencesIn } from '@shared/markdown/references';
import { games } from '@shared/rules/games';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';
import { builtIn, builtInIds } from '../kits/built-in';
import { notes } from '../notes/notes';
import { characters } from '../roster/characters';
import { checkSheet, rulebookFor } from '../roster/check-sheet';
import { seededDie } from '../seeded-die';
import { targetOf } from '../word-index/targets';
import { printedWorld } from './printing';

const leftover = /[\uE010-\uE013]|\[\[|undefined|NaN|\(\s*\)/;
const badFrench = /(?<!\p{L})(?:de|à) les? \[?@?\p{Lu}/u;

function inventing(game = 'sum', input: object = {}) {
  const table = newTable(game);
  const id = table.play('invention.begin', { kits: ['cyberpunk'], lang: 'en', ...input });
  const pieces = () => table.play('invention.get', {}).pieces;
  const words = (key: string) => pieces().find((piece) => piece.key === key).words;
  const rewrite = (key: string, field: string, value: string) =>
    table.play('invention.rewrite', { id, key, field, value });
  return { ...table, id, pieces, words, rewrite };
}

describe('every kit', () => {
  test('there are ten', () => expect(builtInIds).toHaveLength(10));

  test.each(builtInIds.flatMap((kit) => langs.map((lang) => [kit, lang])))(
    '%s, in %s and in each game, gives valid sheets, working links and no blank',
    async (kit, lang) => {
      const seeds = fc.property(fc.nat(), (seed) => {
        for (const game of games) {
          const { play, file, chance, remarksOf } = newTable(game);
          const { db } = file;
          chance.die = seededDie(seed);
          const id = play('invention.begin', { kits: [kit], lang });
          expect(remarksOf('invention.keep', { id })).toEqual([]);
          const people = characters.where(db, 'worldId = 2');
          expect(people.map(({ kind }) => kind).sort()).toEqual([
            ...Array(6).fill('npc'),
            ...Array(4).fill('template'),
          ]);
          for (const person of people) {
            const sheet = person.sheets[game];
            checkSheet(sheet, rulebookFor(db, 2));
            expect([sheet.weapons.length, sheet.skills.length > 0], person.name).toEqual([1, true]);
          }
          const written = notes.where(db, 'true');
          for (const { id: from, text } of written)
            for (const link of referencesIn(text)) expect(targetOf(db, link, from), text).not.toBeNull();
          const texts = [...written, ...people, play('world.get', { id: 2 })].flatMap(Object.values);
          for (const text of texts.filter((value) => typeof value === 'string')) {
            expect(text).not.toMatch(leftover);
            expect(text).not.toMatch(badFrench);
          }
        }
      });
      await fc.assert(seeds, { numRuns: 1 });
    },
  );

  test.each(builtInIds)('no two of thirty %s worlds share half their lines', (kit) => {
    const lang = langs[builtInIds.indexOf(kit) % 2];
    const worlds = Array.from({ length: 30 }, (_, seed) => {
      const printed = printedWorld({ game: 'sum', lang }, [builtIn(kit, lang).kit], seededDie(seed));
      expect(printed.replaceAll('- [ ]', '')).not.toMatch(leftover);
      return new Set(printed.split('\n').filter(Boolean));
    });
    const shares = worlds.flatMap((one, at) =>
      worlds.slice(0, at).map((other) => one.intersection(other).size / Math.min(one.size, other.size)),
    );
    expect(Math.max(...shares)).toBeLessThan(0.5);
  });
});

describe('a world being invented', () => {
  test('follows a name that is redrawn or rewritten, in locked pieces too, and whoever leads takes the new role', () => {
    const { play, id, pieces, words, rewrite } = inventing();
    const old = words('faction1').name;
    rewrite('secret1', 'text', `It was ${old} all along.`);
    play('invention.redraw', { id, key: 'faction1' });
    const { name, head } = words('faction1');
    expect(JSON.stringify(pieces())).not.toContain(old.replace('the ', ''));
    expect(words('secret1').text).toBe(`It was ${name} all along.`);
    expect(head).toContain(words('person1').role);
    for (const typed of ['', 'I', 'the Owls']) rewrite('faction1', 'name', typed);
    expect(words('secret1').text).toBe('It was the Owls all along.');
  });

  test('keeps what is locked or rewritten through a redraw of all and a change of genre, and undoes each', () => {
    const { play, id, words, rewrite, pieces } = inventing();
    play('invention.lock', { id, key: 'faction2', locked: true });
    rewrite('premise1', 'text', 'It rains upwards.');
    const [faction, place, before] = [words('faction2'), words('place1'), pieces()];
    expect(refusalOf(() => play('invention.redraw', { id, key: 'faction2' })).code).toBe('invention.locked');
    play('invention.redraw', { id });
    expect(words('place1').name).not.toBe(place.name);
    play('invention.begin', { kits: ['fantasy', 'occult'], lang: 'en' });
    expect([words('faction2'), words('premise1').text]).toEqual([faction, 'It rains upwards.']);
    play('history.undo', {});
    play('history.undo', {});
    expect(pieces()).toEqual(before);
  });

  test('says so when another takes its place, if the GM had worked on it', () => {
    const { rewrite, remarksOf } = inventing();
    rewrite('world1', 'name', 'Low Orbit');
    expect(remarksOf('invention.begin', { kits: ['pirates'], lang: 'en' })).toEqual([]);
    expect(remarksOf('invention.begin', { worldId: 1, lang: 'en' })).toHaveLength(1);
  });

  test('has no capital after a colon in French', () => {
    const text = printedWorld({ game: 'sum', lang: 'fr' }, [builtIn('occult', 'fr').kit], seededDie(3));
    expect(text).toMatch(/\*\*En cas de succès\.\*\* \p{Lu}[^]+\*\*Dirige\s:\*\* l/u);
    expect(text).not.toMatch(/:\*\* \p{Lu}/u);
  });

  test('has an arc over the sessions that the table’s pace leaves, which ends in its finale however long it is', () => {
    const { play, id, pieces, words } = inventing();
    const arc = () => pieces().flatMap(({ kind, words }) => (kind === 'session' ? words.table : []));
    const finale = words('session8');
    play('invention.update', { id, sessions: 4 });
    expect(arc()).toEqual(['openings', 'complications', 'reversals', 'finales']);
    expect(words('session4')).toEqual(finale);
    play('invention.discard', { id });
    for (const day of ['2026-02-01', '2026-02-15'])
      play('session.addPast', { day, start: '20:00', end: '23:00' });
    play('invention.begin', { lang: 'fr' });
    expect(arc()).toHaveLength(4);
  });

  test('a surprise keeps away from the genres lately visited', () => {
    const { play } = newTable('sum');
    play('world.update', { id: 1, genre: 'Médiéval-fantastique × cyberpunk' });
    const drawn = Array.from({ length: 12 }, () => {
      play('invention.begin', { lang: 'en' });
      return play('invention.get', {}).kits;
    }).flat();
    expect(drawn.filter((kit) => ['fantasy', 'cyberpunk'].includes(kit))).toEqual([]);
    expect(new Set(drawn).size).toBeGreaterThan(2);
  });
});

describe('keeping it', () => {
  test('is one undo step, starts no session, and makes only secret things', () => {
    const { play, id, file, words } = inventing();
    const [before, leader, goal] = [rowsOf(file), words('person1').name, words('conflict1').goal1];
    const world = play('invention.keep', { id });
    const rows = rowsOf(file);
    expect(world).toMatchObject({
      genre: 'Cyberpunk',
      skills: { length: 4 },
      money: expect.stringMatching(/./),
    });
    expect([rows.session, rows.invention, rows.task.length, rows.presence.length]).toEqual([[], [], 3, 6]);
    expect([...rows.note, ...rows.task, ...rows.relation].every(({ secret }) => secret)).toBe(true);
    const faction = rows.note.find(({ kind }) => kind === 'faction');
    expect([faction.want, rows.character.find(({ name }) => name === leader).faction]).toEqual([
      goal,
      faction.title,
    ]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('is refused while a name is empty, and leaves the GM’s words as text', () => {
    const { play, id, rewrite, file } = inventing();
    rewrite('place2', 'name', '');
    expect(refusalOf(() => play('invention.keep', { id })).code).toBe('invention.unnamed');
    rewrite('place2', 'name', 'the [Pit] | *');
    rewrite('rumour1', 'text', 'A | B <b> at the [Pit] | *');
    play('invention.keep', { id });
    expect(notes.find(file.db, "kind = 'place' AND title = '[Pit] | *'")).toBeDefined();
    play('bar.run', { line: 'rumours = 1' });
    expect(rowsOf(file).entry.at(-1).facts).toContain('A | B <b> at the [Pit] | *');
  });

  test('fills only the gaps of a world begun by hand, and nothing the second time', () => {
    const { play, file, add } = newTable('sigil');
    play('world.update', { id: 1, genre: 'a cyberpunk heist', premise: 'Mine.' });
    const owner = { kind: 'world', id: 1 };
    const { id: guild } = play('note.create', { owner, kind: 'faction', title: 'Guild', text: 'Mine too.' });
    play('note.create', { owner, title: 'Rumeurs', text: 'None.' });
    add('Ondine');
    const fill = () => play('invention.keep', { id: play('invention.begin', { worldId: 1, lang: 'en' }) });
    expect(fill()).toMatchObject({
      id: 1,
      name: 'First',
      premise: 'Mine.',
      genre: 'a cyberpunk heist',
      game: 'sigil',
    });
    const rows = rowsOf(file);
    expect(rows.note.filter(({ kind }) => kind === 'faction')).toHaveLength(3);
    expect(rows.note.filter(({ title }) => /^Rum/.test(title))).toHaveLength(1);
    expect(rows.character.filter(({ kind }) => kind === 'npc')).toHaveLength(6);
    expect(notes.get(file.db, guild)).toMatchObject({
      text: 'Mine too.',
      want: expect.stringMatching(/^to /),
    });
    expect(notes.find(file.db, "title = 'The conflict'").text).toContain(`[@Guild](note:${guild})`);
    expect(refusalOf(fill)).toMatchObject({ code: 'invention.noGaps' });
    expect(rowsOf(file)).toEqual(rows);
  });

  test('names the GM’s own things as they are now called, with one article', () => {
    const { play, file } = newTable('sum');
    const owner = { kind: 'world', id: 1 };
    const [owls, mill] = ['Guilde', 'Le Moulin'].map(
      (title) => play('note.create', { owner, kind: 'faction', title }).id,
    );
    const id = play('invention.begin', { worldId: 1, kits: ['pirates'], lang: 'fr' });
    play('note.update', { id: owls, title: 'Les Hiboux' });
    play('invention.rewrite', {
      id,
      key: 'oddity1',
      field: 'text',
      value: 'Un espion des Hiboux vit au Moulin.',
    });
    play('invention.keep', { id });
    const textOf = (title: string) => notes.find(file.db, 'title = ?', title).text;
    expect(textOf('Ce qui est étrange ici')).toBe(
      `Un espion des [Hiboux](note:${owls}) vit au [Moulin](note:${mill}).`,
    );
    expect(textOf('Le conflit')).toContain(`Les [Hiboux](note:${owls}) veulent`);
    expect(play('relations.of', { kind: 'note', id: owls })).toContainEqual(
      expect.objectContaining({ words: 'font obstacle à' }),
    );
  });

  test('never puts a money’s plural after a price', () => {
    const { play, id, rewrite, file } = inventing();
    rewrite('money1', 'name', 'crowns');
    rewrite('gear1', 'price', '1');
    play('invention.keep', { id });
    const priced = notes.where(file.db, "title IN ('Money and prices', 'Gear')").map(({ text }) => text);
    expect(priced).toEqual(Array(2).fill(expect.stringContaining('| Price in crowns |')));
    expect(priced.join()).not.toMatch(/\d crowns/);
  });

  test('gives an arrival that is shown whole, and a trouble that stays hidden, on however many lines', () => {
    const { play, id, rewrite, file } = inventing();
    rewrite('place1', 'name', 'the Pit');
    rewrite('place1', 'trouble', 'A leak.\n\nHIDDEN');
    rewrite('arrival1', 'text', 'You wake at the Pit.\n\nIt rains.');
    play('hop.make', { worldId: play('invention.keep', { id }).id });
    const atHand = play('plan.table', {}).tables.map(({ name }) => name);
    expect(atHand).toContain('Names');
    expect(atHand).not.toContain('Women');
    play('display.showPassage', { noteId: notes.find(file.db, "title = 'The arrival'").id, line: 0 });
    expect(play('display.preview', {}).handout.text).toMatch(/You wake at the Pit\.[^]+It rains/);
    expect(withoutHidden(notes.find(file.db, "title = 'Pit'").text)).not.toContain('HIDDEN');
  });
});
