import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { exportFormats, type Scope } from '@shared/files/exports';
import {
  exported,
  pictureOf,
  playedCampaign,
  readingOf,
  requestOf,
  writeLines,
} from '../../../../../test/exports';
import { newTable } from '../../../../../test/table';
import { makeExport } from '../make-export';
import { previewOf } from '../preview';

const scopes: Scope[] = [
  { kind: 'campaign' },
  { kind: 'stay', id: 1 },
  { kind: 'stay', id: 2 },
  { kind: 'session', id: 1 },
  { kind: 'session', id: 2 },
];

function headingsOf(markdown: string) {
  return markdown.match(/^#{1,3} .*/gm);
}

describe('the players’ edition', () => {
  const table = playedCampaign();
  const hidden = ['HUSH', 'Focused', 'Concentré', '50 + 10', pictureOf('lurker'), pictureOf('future')];

  it.each(exportFormats)('holds no secret as %s', async (format) => {
    for (const scope of scopes) {
      for (const [lang, storyOnly] of [
        ['en', false],
        ['fr', true],
      ] as const) {
        const request = requestOf({ scope, format, lang, storyOnly, players: true });
        const { name, bytes } = await makeExport(readingOf(table), request);
        const all =
          name +
          (await buffer(bytes)).toString() +
          JSON.stringify(await previewOf(readingOf(table), request));
        // The fonts are base64, in which any word may turn up.
        const text = all.replace(/data:font[^)]*/g, '');
        expect(hidden.filter((secret) => text.includes(secret))).toEqual([]);
      }
    }
  });

  it('leaves out only what the GM’s has marked', async () => {
    const gm = await exported(table, { format: 'html' });
    const secrets =
      'world,future,future note,lurker,spy,unmet,line,scene,state,purpose,clock,loose end,note title,owned note,Miller want';
    for (const secret of secrets.split(',')) expect(gm).toContain(`HUSH ${secret}`);
    for (const secret of hidden.filter((word) => word !== 'Concentré')) expect(gm).toContain(secret);

    const players = await exported(table, { format: 'html', players: true });
    const told = [
      'It is always autumn.',
      'They stopped the mill.',
      'read the ledger',
      'Decipher',
      'Who lit the lamp?',
      'The mill stands still.',
      'Tall.',
      'On the campaign',
      'On the world',
      'On the session',
      'On the character',
      pictureOf('nour'),
      pictureOf('orchards'),
    ];
    for (const text of told) expect(players).toContain(text);
  });
});

describe('a chronicle', () => {
  const table = playedCampaign();

  it('tells a campaign stay by stay, and splits an evening at its hop', async () => {
    const text = await exported(table, { players: true });
    expect(headingsOf(text)).toEqual([
      '# The Road',
      '## The journey',
      '## Stay 1 · Orchards',
      '### Session 1 · The mill',
      '### Session 2',
      '## Stay 2 · Harbour',
      '### Session 2 (continued)',
      '## The party',
      '## Met along the way',
      '## Notes',
    ]);
    expect(text).toContain('*14 March 2026 · With Nour*');
    expect(text).toMatch(/last apples[^]*Hop · Orchards → Harbour[^]*stands still[^]*Stay 2[^]*Gulls/);
  });

  it('does not announce the rest of an evening that has nothing to tell', async () => {
    const short = playedCampaign();
    const { id } = short.file.db.get<{ id: number }>('SELECT max(id) AS id FROM entry')!;
    short.play('journal.hide', { id, secret: true });
    expect(await exported(short, { players: true })).not.toContain('continued');
  });

  it.each<Scope>([{ kind: 'campaign' }, { kind: 'session', id: 1 }])(
    'does not tell the GM that a hidden combatant was met, in a $kind',
    async (scope) => {
      const people = (await exported(table, { scope })).split('## Met along the way')[1]!;
      const [met, unmet] = people.split('Not met yet');
      expect(met).toContain('Miller');
      expect(met).not.toContain('lurker');
      expect(unmet).toContain('HUSH lurker');
    },
  );

  it('keeps to its session or its stay', async () => {
    const evening = await exported(table, { scope: { kind: 'session', id: 2 } });
    expect(evening).toMatch(/^# Session 2[^]*last apples[^]*Gulls/);
    expect(evening).not.toMatch(/wheel|Miller/);
    const stay = await exported(table, { scope: { kind: 'stay', id: 1 } });
    expect(stay).toContain('last apples');
    expect(stay).not.toContain('Gulls');
  });

  it('puts a stay that was entered afterwards in its place in time', async () => {
    const late = playedCampaign();
    late.play('stay.addPast', { name: 'Before', game: 'sum', firstDay: '2025-01-01', lastDay: '2025-03-01' });
    expect(headingsOf(await exported(late))?.slice(2, 5)).toEqual([
      '## Stay 1 · Before',
      '## Stay 2 · Orchards',
      '### Session 1 · The mill',
    ]);
  });

  it('says what each roll was for, in either language', async () => {
    expect(await exported(table)).toContain(
      '- **Nour** · Reasoning · read the ledger — **24** · Exceptional success, 4 steps · *50 + 10 = 60*',
    );
    expect(await exported(table, { lang: 'fr' })).toContain('**24** · Réussite exceptionnelle, 4 paliers');
  });

  it('tells the players an initiative or a shared award in one line, and keeps each roll in the CSV', async () => {
    const fought = newTable('sum');
    const party = ['Mara', 'Sol', 'Ys'].map((name) => fought.add(name, {}, { kind: 'player' }));
    fought.play('fight.add', { name: 'Guard' });
    fought.play('fight.add', { name: 'Eel', hidden: true });
    fought.play('fight.add', { name: 'Hound' });
    fought.play('fight.rollInitiative', { who: 'everyone' });
    const awards = party.map((characterId, index) => ({
      characterId,
      currency: 'experience',
      amount: index < 2 ? 2 : 1,
    }));
    fought.play('session.end', { awards });
    expect((await exported(fought, { players: true })).match(/^- .*(nitiative|gain).*/gm)).toEqual([
      expect.stringMatching(/^- Initiative: \*\*(Guard|Hound)\*\* \(\d+\), \*\*(Guard|Hound)\*\* \(\d+\)$/),
      '- **Mara and Sol** each gain 2 constant experience',
      '- **Ys** gains 1 constant experience — **+1**',
    ]);
    expect((await exported(fought, { format: 'csv', players: true })).match(/,initiative,/g)).toHaveLength(2);
  });

  it('never names someone twice in a shared award', async () => {
    const table = newTable('sum');
    const characterId = table.add('Eloi', {}, { kind: 'player' });
    const award = { characterId, currency: 'experience', amount: 2 };
    table.play('bar.run', { line: '> Dawn' });
    table.play('session.end', { awards: [award, award] });
    expect((await exported(table, { players: true })).match(/^- \*\*Eloi\*\* gains 2/gm)).toHaveLength(2);
  });

  it('as a story, keeps only the starred rolls', async () => {
    const starred = playedCampaign();
    const id = starred.file.db.get<{ id: number }>(
      "SELECT id FROM entry WHERE facts LIKE '%read the ledger%'",
    )!.id;
    starred.play('journal.star', { id, starred: true });
    const text = await exported(starred, { storyOnly: true });
    expect(text).toMatch(/The wheel turns[^]*★ \*\*Nour\*\* · Reasoning[^]*Brawl\*\*, over/);
    expect(text).not.toMatch(/\*\*71\*\*|initiative|Round/);
  });

  it.each(exportFormats)('of a campaign with no play yet still exports as %s', async (format) => {
    const text = await exported(newTable('sigil'), { format, players: true });
    expect(text).toContain(format === 'csv' ? 'Session,Date' : 'Test');
  });

  it('is a page that loads nothing and links only to itself', async () => {
    const page = await exported(table, { format: 'html' });
    const addresses = [...page.matchAll(/(?:src="|href="|url\()([^")]*)/g)].map((found) => found[1]!);
    const anchors = addresses.filter((address) => !address.startsWith('data:'));
    expect(anchors.length).toBeGreaterThan(3);
    for (const anchor of anchors) expect(page).toContain(`id="${anchor.slice(1)}"`);
    expect(page).toContain('data:font/woff2');
    expect(page).not.toContain('<script');
  });

  it('names its file for any system, and says when it is the GM’s', async () => {
    const odd = playedCampaign((text) => `${text}: a/b?${'é'.repeat(150)}`);
    const { name } = await makeExport(readingOf(odd), requestOf({ scope: { kind: 'stay', id: 1 } }));
    expect(name).toMatch(/^The Road a b é+ - Stay 1, Orchards a b é+ - GM’s edition\.md$/);
  });
});

describe('a long journal', () => {
  const table = newTable('sum');
  const lines = Array.from({ length: 1000 }, (_, index) => `Line ${index}.`);
  writeLines(table, lines);

  it('is read in pages, with no line lost or repeated', async () => {
    const reports: number[] = [];
    const progress = async (done: number, total: number) => void reports.push(done / total);
    const { bytes } = await makeExport({ ...readingOf(table), progress }, requestOf());
    expect((await buffer(bytes)).toString().match(/Line \d+\./g)).toEqual(lines);
    expect([...new Set(reports)]).toEqual([0, 0.25, 0.5, 0.75, 1]);
  });

  it('is previewed by its very beginning', async () => {
    const preview = await previewOf(readingOf(table), requestOf());
    expect(preview).toMatchObject({ whole: false, text: expect.stringContaining('Line 200.') });
    expect('text' in preview && (await exported(table)).startsWith(preview.text)).toBe(true);
  });
});

it('gives the GM the notes of the tasks played in a session, in its export', async () => {
  const table = newTable('sum');
  const { play } = table;
  const begin = (name: string) =>
    play('task.create', { kind: 'clock', name, goal: 4, notes: `About ${name}` });
  const [flood] = [begin('Flood'), begin('Siege')];
  play('session.end', {});
  play('session.start', {});
  play('task.adjust', { id: flood.id, amount: 1 });
  const notesIn = async (id: number, players = false) =>
    (await exported(table, { scope: { kind: 'session', id }, format: 'markdown', players })).match(
      /About \w+/g,
    );
  expect(await notesIn(1)).toEqual(['About Flood', 'About Siege']);
  expect(await notesIn(2)).toEqual(['About Flood']);
  expect(await notesIn(1, true)).toBeNull();
});
