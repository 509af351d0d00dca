import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { commit } from '@main/campaign/dispatch';
import { record } from '@main/campaign/sessions/record';
import { startWithCampaign } from '../../../../test/app';
import { exported, playedCampaign, readingOf, requestOf, writeLines } from '../../../../test/exports';
import { newTable } from '../../../../test/table';
import type { Moment } from './chronicle/blocks';
import { discordParts } from './make-export';
import { DiscordParts } from './text/discord';
import { markdownWriter } from './text/markdown';

const reader = new MarkdownIt({ html: true });
const markup =
  '=1+1 <script>x</script> <img src=x onerror="x"> **b** [l](x) ![i](x) `c` @everyone <@1> ||s||';
const marked = playedCampaign(
  (text) => `${markup} ${text}`,
  (text) => `${markup} ${text}`,
);

function story(text: string): Moment {
  const description = { style: 'story' as const, title: [text] };
  return {
    type: 'entry',
    at: '',
    session: 1,
    world: '',
    description,
    secret: false,
    starred: false,
    struck: false,
  };
}

function tagsOf(html: string) {
  return new Set(html.match(/(?<=<)[a-z]\w*/g));
}

const marks = [...'\\`*_[]()<>~|$#^&=%+-.!:@1a \n', '    ', '&amp;', '1. ', '---', '```', '<b>', '🎲'];
const typedText = (size: 'small' | 'large') => fc.string({ unit: fc.constantFrom(...marks), size });

describe('what users typed stays text', () => {
  it('in Markdown, whatever it is', async () => {
    await fc.assert(
      fc.property(typedText('large'), (text) => {
        const html = reader.render(markdownWriter('en').write([story(text)]));
        const read = html.replace(/<\/?p>|<br>/g, '');
        expect(read.replace(/\s/g, '')).toBe(reader.utils.escapeHtml(text).replace(/\s/g, ''));
      }),
      { numRuns: 500 },
    );
  });

  it('in Obsidian', () => {
    expect(markdownWriter('en').write([story('#tag [[page]] ==lit== %%gone%% $x$, 5% = fine')])).toBe(
      '\\#tag \\[\\[page\\]\\] \\=\\=lit\\=\\= \\%\\%gone\\%\\% \\$x\\$, 5% = fine\n',
    );
  });

  it('in every field of Markdown and HTML', async () => {
    const markdown = tagsOf(reader.render(await exported(marked)));
    expect([...markdown].filter((tag) => ['script', 'img', 'a'].includes(tag))).toEqual([]);
    const page = await exported(marked, { format: 'html' });
    expect(page).toContain('&lt;script&gt;');
    expect(page).not.toMatch(/<script|<img src=x|onerror="/);
  });

  it('after a note that leaves a fence open', async () => {
    const table = playedCampaign();
    table.play('note.create', { owner: { kind: 'world', id: 1 }, text: '# Mine\n```\nopen', secret: false });
    expect(reader.render(await exported(table))).toContain('<h2>The party</h2>');
  });

  async function withNote(text: string) {
    const table = newTable('sum');
    table.play('note.create', { text, secret: false });
    return reader.render(await exported(table));
  }

  it.each(['`CODE`', '``CODE``', '```\nCODE\n```', '    CODE', '- a\n  ~~~\n  CODE\n  ~~~'])(
    'in the code of a note: %j',
    async (form) => {
      const code = '<b> ![a](b) %%c%% [d]: e';
      const html = await withNote(`${form.replace('CODE', code)}\n\n<b> \\<b>`);
      expect(html).toContain(`<code>${reader.utils.escapeHtml(code)}`);
      expect(html).toContain('<p>&lt;b&gt; &lt;b&gt;</p>');
    },
  );

  it('in a note, whatever looks like code around it', async () => {
    const pieces = [
      '`',
      '``',
      '```',
      '\n',
      '\t',
      '    ',
      '<b>',
      '![i](x)',
      '[l](',
      ')',
      '|',
      '\n-|-\n',
      '\\',
      'http://a.b/',
      '- ',
      '> ',
    ];
    const notes = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12, size: 'max' });
    await fc.assert(
      fc.property(notes, (markdown) => {
        const written = markdownWriter('en').write([
          { type: 'note', title: 'T', markdown, html: '', secret: false },
        ]);
        expect(reader.render(written)).not.toMatch(/<b>|<img/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('on Discord, where it pings nobody', async () => {
    const text = (await discordParts(readingOf(marked), requestOf())).join('\n');
    expect(text).toContain('@\u200beveryone');
    expect(text).not.toMatch(/@(?!\u200b)|(?<!\\)[<|`[]/);
  });

  it('in a spreadsheet', async () => {
    const { data } = Papa.parse<Record<string, string>>(await exported(marked, { format: 'csv' }), {
      header: true,
    });
    expect(data[0]).toMatchObject({ Character: `'${markup} Nour`, Purpose: `'${markup} read the ledger` });
  });
});

describe('Discord’s messages', () => {
  function partsOf(...texts: string[]) {
    const parts = new DiscordParts('en');
    parts.add(texts.map(story));
    return parts.finish();
  }

  it('fit the limit, and lose nothing', async () => {
    const long = fc.tuple(typedText('small'), fc.nat(1500)).map(([text, times]) => text.repeat(times));
    const bare = (text: string) => text.replace(/[\s\u200b]/g, '');
    await fc.assert(
      fc.property(fc.array(long, { maxLength: 3 }), (texts) => {
        const parts = partsOf(...texts);
        expect(parts.filter((part) => part.length >= 2000 || !part.trim() || !part.isWellFormed())).toEqual(
          [],
        );
        expect(parts.filter((part) => /(?<!\w)@(?!\u200b)/.test(part))).toEqual([]);
        expect(parts.map((part) => bare(part.replace(/\\(.)/g, '$1'))).join('')).toBe(bare(texts.join('')));
      }),
    );
  });

  it('end after a sentence when an entry is too long for one', () => {
    const parts = partsOf('The wheel turns and turns again. '.repeat(200));
    expect(parts.length).toBeGreaterThan(3);
    for (const part of parts) expect(part).toMatch(/^The wheel.*again\.$/s);
  });

  it('keep an entry whole, and a heading with what follows it', async () => {
    const table = newTable('sum');
    for (let scene = 0; scene < 12; scene++) {
      table.play('journal.markScene', { text: `Number ${scene}` });
      writeLines(table, [`Start ${'word '.repeat(40 + 25 * scene)}end.`]);
    }
    const parts = await discordParts(readingOf(table), requestOf());
    expect(parts.length).toBeGreaterThan(4);
    for (const part of parts.slice(1)) expect(part).toMatch(/^### Scene.*end\.$/s);
  });

  it.each([
    ['youtube.com/@bard', 'youtube.com/@bard'],
    ['https://www.youtube.com/@bard_x', 'https://www.youtube.com/@bard_x'],
    ['bard@example.org', 'bard@example.org'],
    ['https://example.org/@everyone', 'https://example.org/%40everyone'],
    ['all@here.org and/@bard', 'all@\u200bhere.org and/@\u200bbard'],
  ])('keep %s usable, and ping nobody', (typed, sent) => {
    expect(partsOf(typed)).toEqual([sent]);
  });

  it('leave an address as it is', () => {
    expect(partsOf('See https://example.org/a_b_c and a_b')).toEqual([
      'See https://example.org/a_b_c and a\\_b',
    ]);
  });
});

describe('the rolls as CSV', () => {
  it.each([
    [
      'en',
      'Session,Date,Time,World,',
      '1,2026-03-14,20:00:00,Orchards,Miller,test,Reasoning,,,[7 1],71,50,no,,"Failure, 3 steps",target 50,yes,no,no',
    ],
    [
      'fr',
      'Séance;Date;Heure;Monde;',
      '1;2026-03-14;20:00:00;Orchards;Miller;test;Réflexion;;;[7 1];71;50;non;;Échec, 3 paliers;seuil 50;oui;non;non',
    ],
  ] as const)('suit Excel in %s', async (lang, header, row) => {
    const lines = (await exported(playedCampaign(), { format: 'csv', lang, storyOnly: true })).split('\r\n');
    expect(lines[0]).toMatch(new RegExp(`^\ufeff${header}`));
    expect(lines[2]).toBe(row);
  });

  it('have a row for plain dice, pools, initiative and blows', async () => {
    const table = newTable('sum');
    const pool = (successes: number, ...faces: number[]) => ({ size: faces.length, faces, successes });
    const rolled = {
      about: 'roll',
      kind: 'rolled',
      who: null,
      purpose: null,
      typed: false,
      correction: null,
      boneFrom: null,
    } as const;
    commit(table.file, table.chance, null, (context) => {
      record(context, { ...rolled, outcome: { kind: 'plain', formula: '2d10-9', faces: [1, 3], total: -5 } });
      record(context, {
        ...rolled,
        outcome: { kind: 'pool', pool: pool(2, 8, 9), against: pool(0, 1), success: true },
      });
      record(context, {
        about: 'fight',
        kind: 'initiative',
        who: 'Nour',
        initiative: { total: 14, faces: [4], terms: [] },
      });
      const pools = { attack: pool(1, 8), defence: pool(0, 2), violence: pool(2, 9, 9) };
      const blow = {
        game: 'sum',
        action: 'melee',
        aim: 'none',
        note: '',
        hit: true,
        damage: 3,
        terms: [] as never[],
        ...pools,
      } as const;
      record(context, { about: 'fight', kind: 'blow', who: 'Nour', target: 'Miller', blow, felled: false });
    });
    const rows = Papa.parse<string[]>((await exported(table, { format: 'csv' })).trim()).data;
    expect(rows.slice(1).map((row) => row.slice(4, 14).join('|'))).toEqual([
      '|dice|2d10-9|||[1 3]|-5|||',
      '|pool|Pool 2 against 1|||[8 9] [1]|2|0|yes|',
      'Nour|initiative||||[4]|14|||',
      'Nour|attack|Technique||Miller|[8] [2] [9 9]|1|0|yes|3',
    ]);
  });
});

it('writes part of a campaign as versioned JSON, with its rolls and pictures', async () => {
  const json = JSON.parse(
    await exported(playedCampaign(), { format: 'json', scope: { kind: 'session', id: 1 } }),
  );
  expect(json).toMatchObject({ format: 'paravent-chronicle', version: 1, scope: 'session', edition: 'gm' });
  expect(json.blocks).toContainEqual(
    expect.objectContaining({ roll: expect.objectContaining({ who: 'Nour', result: 24, against: 60 }) }),
  );
  expect(json.pictures[json.blocks[0].picture]).toMatch(/^data:image\/gif;base64,/);
});

it('copies one roll for Discord without its secret state, and warns of a secret entry', async () => {
  const { call } = await startWithCampaign();
  const sheet = { game: 'sum', scores: { reasoning: 50 } } as const;
  const { id } = await call('character.create', { name: '@Nour', sheet });
  await call('state.give', { characterIds: [id], ruleId: 'focused', secret: true });
  await call('test.roll', { request: { characterId: id, score: 'reasoning' }, dice: '55' });
  expect(await call('export.entry', { id: 2, lang: 'en' })).toEqual({
    text: '**@\u200bNour** · Reasoning — **55** · Success, 1 step · *target 60*',
    secret: false,
  });
  expect(await call('export.entry', { id: 1, lang: 'en' })).toMatchObject({ secret: true });
});

it('gives the GM alone the prepared tasks, and the notes and clues of every task', async () => {
  const table = playedCampaign();
  table.play('task.create', { kind: 'clock', name: 'Flood', goal: 6, prepared: true, notes: 'HUSH dam' });
  const text = await exported(table);
  expect(text).toMatch(/Prepared tasks[^]*HUSH prepared[^]*Flood[^]*HUSH dam/);
  expect(text).toMatch(/Decipher · Notes[^]*HUSH task notes[^]*HUSH clue/);
  expect(await exported(table, { players: true })).not.toMatch(/HUSH|Flood|Prepared/);
});
