import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { explainRow } from '@shared/files/explain-row';
import { Refusal } from '@shared/problems';
import { bytesSource } from '@main/storage/spool';
import { sample, workbook } from '../../../../test/rosters';
import { Destination } from './destination';
import { readRoster } from './read-roster';
import { importChoices } from './reading';
import { newCharacter } from './settle';

async function read(file: string | Uint8Array, choices = {}) {
  const into = new Destination(null, 'en');
  const reading = await readRoster(
    bytesSource(Buffer.from(file)),
    into,
    importChoices.parse(choices),
    async () => {},
  );
  const characters = reading.drafts.map((draft) => newCharacter(draft, reading.game, into, 'npc'));
  return { characters, problems: reading.problems };
}

const codesOf = ({ problems }: Awaited<ReturnType<typeof read>>) =>
  problems.map(({ problem }) => problem.code);
const english = sample('sigil-npcs.csv').toString().replaceAll('\r', '');
const actor = sample('foundry-actor.json').toString();

describe('the samples', () => {
  test('Sigil & Shadow NPCs', async () => {
    const { characters, problems } = await read(english);
    expect(problems).toEqual([]);
    expect(characters.map(({ name }) => name)).toEqual(['Hélène Garrigue', 'Tobias Wren', 'Sœur Agathe']);
    expect(characters[0]?.sheets.sigil).toMatchObject({
      scores: { strength: 45, dexterity: 55, logic: 65, willpower: 50 },
      hitPoints: 23,
      skills: [
        { skill: 'medicine', level: 2 },
        { skill: 'investigation', level: 1 },
      ],
    });
    expect(characters[1]?.sheets.sigil?.skills).toEqual([
      { skill: 'combat', focus: '', level: 0 },
      { skill: 'combat', focus: 'Brawling', level: 2 },
    ]);
  });

  test('French Excel gives the same three', async () => {
    expect(await read(sample('sigil-pnj-excel-fr.csv'))).toEqual(await read(english));
  });

  test('Sum NPCs keep their unknown columns in the notes', async () => {
    const { characters, problems } = await read(sample('sum-pnj.csv'));
    expect(problems).toEqual([]);
    expect(characters[0]).toMatchObject({
      faction: 'Bateliers',
      secrets: 'Connaît la troisième arche',
      notes: 'Navigation: 2\nPlat préféré: Anguille fumée',
      sheets: {
        sum: {
          scores: { strength: 45, agility: 68, endurance: 50, perception: 61, empathy: 57, reasoning: 44 },
        },
      },
    });
    expect(characters[1]).not.toHaveProperty('notes');
  });

  test('a Foundry actor', async () => {
    const { characters, problems } = await read(actor);
    expect(problems).toEqual([]);
    expect(characters).toMatchObject([
      { name: 'Inès Calloway', kind: 'player', notes: 'Sings at the Blue Lantern.' },
    ]);
    expect(characters[0]?.sheets.sigil).toMatchObject({
      scores: { strength: 45, dexterity: 55, logic: 55, willpower: 60 },
      ...{ initiative: 1, hitPoints: 23, wounds: { general: 6 }, resistance: 1, bones: 3, maxBones: 4 },
      skills: [{ skill: 'investigation', level: 1 }],
      weapons: [{ name: 'Handgun', damage: '2D', focus: 'ranged' }],
    });
  });
});

describe('a file as people save it', () => {
  const separated = (by: string) => english.replace(/"[^"]*"|,/g, (found) => (found === ',' ? by : found));
  const headed = (header: string) => english.replace(/.*/, header);
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each<[string, string | Buffer]>([
    ['semicolons', separated(';')],
    ['tabs', separated('\t')],
    ['a space after each comma', separated(', ')],
    ['Excel’s sep= line', `sep=;\n${separated(';')}`],
    ['a byte-order mark', `\ufeff${english}`],
    ['UTF-16', utf16(`\ufeff${separated('\t')}`)],
    ['UTF-16 with no mark, big-endian', utf16(english).swap16()],
    ['UTF-16 with a mark, big-endian', utf16(`\ufeff${english}`).swap16()],
    [
      'Mac Roman',
      Buffer.from(english.replaceAll('é', '\x8e').replaceAll('è', '\x8f').replace('œ', '\xcf'), 'latin1'),
    ],
    ['decomposed accents', english.normalize('NFD')],
    ['the fence of a chat message', `\`\`\`csv\n${english}\`\`\`\n`],
    ['a Markdown table', separated(' | ').replace(/.+/g, '| $& |').replace('\n', '\n|---|:--:|\n')],
    [
      'a no-break space or a line break in a name',
      english.replace('Sœur ', 'Sœur\u00a0').replace('Tobias Wren', '"Tobias\nWren"'),
    ],
    ['control codes', english.replace('Coroner', '\x1b[32mCoro\0ner\x1b[0m')],
    ['old Mac line ends', english.replaceAll('\n', '\r')],
    ['doubled carriage returns', english.replaceAll('\n', '\r\r\n')],
    ['a title and blank rows', `NPCs\n\n${english.replaceAll('\n', '\n,,,\n')}`],
    ['a comma at the end of each line', english.replaceAll('\n', ',\n')],
    ['decimal commas', separated(';').replace(/;(\d\d)/g, ';$1,0')],
    ['percentages with no-break spaces', english.replace(/,(45|55)/g, ',$1\u202f%')],
    ['headers from a database', headed('npc_name,ROLE,str,dex,log,wil,hitPoints,skills,gm_notes')],
    ['shortened French headers', headed('Nom,Métier,For.,Dext.,Logique (%),Volonte,P.V.,Comp.,Remarques')],
  ])('%s', async (_, file) => {
    expect(await read(file)).toEqual(await read(english));
  });

  test.each([
    ['the older `data`', actor.replaceAll('"system"', '"data"')],
    ['types in capitals', actor.replace('"player"', '"PLAYER"').replace('"skill"', '"Skill"')],
    [
      'a comment above, and a NUL in the name',
      `// From Foundry\n${actor.replace('Calloway', 'Calloway\\u0000')}`,
    ],
    ['numbers as strings', actor.replace(/: (\d+)/g, ': "$1"')],
    ['a list of actors, in UTF-16', utf16(`\ufeff[${actor}]`)],
  ])('Foundry, with %s', async (_, file) => {
    expect(await read(file)).toEqual(await read(actor));
  });

  test('a workbook is read as it is shown, from the sheet that has characters', async () => {
    const rows = [
      ['PNJ'],
      [],
      [null, 'Nom', 'FOR', 'DEX', 'LOG', 'VOL'],
      [null, 'Ida', { percent: 0.55 }, { percent: 1 }, 1, '#REF!'],
    ];
    const { characters, problems } = await read(workbook({ Lieux: [['Quai', 3]], PNJ: rows }));
    expect(characters[0]?.sheets.sigil?.scores).toEqual({ strength: 55, dexterity: 100, logic: 1 });
    expect(problems).toMatchObject([
      { problem: { code: 'import.otherSheet' } },
      { row: 4, column: 'VOL', problem: { details: { value: '#REF!' } } },
    ]);
  });

  test('a nickname in quotes stays whole', async () => {
    const { characters } = await read('Name\tRole\n"Red" Jack\tThief\nIda\t"Cook"');
    expect(characters).toMatchObject([{ name: '"Red" Jack' }, { role: 'Cook' }]);
  });

  test('a Foundry creature may have almost nothing', async () => {
    const items = [
      { name: 'Larceny', type: 'skill', system: { level: -1, score: 25 } },
      { name: 'Hide', type: 'armour', system: { damage_resistance: '2', description: '<p>Damp</p>' } },
    ];
    const { characters } = await read(
      JSON.stringify({ name: 'Thing', type: 'creature', system: { health: { max: null } }, items }),
    );
    expect(characters[0]).toMatchObject({ kind: 'npc', notes: 'Hide: Damp' });
    expect(characters[0]?.sheets.sigil).toMatchObject({ skills: [], armour: [{ protection: 2 }] });
  });
});

describe('what is not clear', () => {
  test.each([
    ['DEX', '45-50', 'import.notNumber'],
    ['DEX', '0,55', 'import.notWhole'],
    ['DEX', '1.000', 'import.notWhole'],
    ['HP', '1,000', 'import.notWhole'],
    ['DEX', '-5', 'import.outOfRange'],
    ['HP', '30/23', 'import.outOfRange'],
    ['Skills', 'Juggling 2', 'import.unknownSkill'],
    ['Skills', 'Medicine', 'import.noLevel'],
    ['Skills', 'Medicine 65', 'import.noLevel'],
    ['Skills', 'Medicine 2 (+30%)', 'import.noLevel'],
    ['Gear', 'a,'.repeat(201), 'import.badCell'],
    ['Attitude', 'smitten', 'import.notChoice'],
    ['Role', 'x'.repeat(501), 'import.badCell'],
  ])('an unclear cell (%#) under %s is reported, and kept in the notes', async (column, cell, code) => {
    const { characters, problems } = await read(`Name;LOG;${column}\nIda;50;${cell}`);
    expect(problems).toMatchObject([{ row: 2, column, problem: { code } }]);
    expect(characters).toMatchObject([
      { notes: `${column}: ${cell}`, sheets: { sigil: { scores: { logic: 50 } } } },
    ]);
  });

  test('a message names the row, the column and the cause', async () => {
    const { problems } = await read('Title\n\nNom;DEX\nIda;beaucoup');
    expect(explainRow(problems[0]!, 'en')).toBe(
      'Row 4, column “DEX”: “beaucoup” is not a number. It is kept in the notes.',
    );
  });

  test('rows that are no character are listed', async () => {
    const found = await read('Name,DEX\n,40\nName,DEX\n# villains\nSmith, John,50\nIda,50\nTotal,90');
    expect(found.characters).toMatchObject([{ name: 'Ida' }]);
    expect(codesOf(found)).toEqual([
      'import.noName',
      'import.repeatedHeader',
      'import.loneCell',
      'import.extraCells',
      'import.totals',
    ]);
  });

  test('of two columns for one thing, the second is kept in the notes', async () => {
    const found = await read('Name,DEX,Dexterity\nIda,40,50');
    expect(found.characters).toMatchObject([
      { notes: 'DEX: 40', sheets: { sigil: { scores: { dexterity: 50 } } } },
    ]);
    expect(codesOf(found)).toEqual(['import.twice']);
  });

  test('cells with no header wait for the GM to say which is the name', async () => {
    expect(codesOf(await read('Ida\t40\nBo\t50'))).toEqual(['import.noNameColumn']);
    expect((await read('Ida\t40\nBo\t50', { columns: { 0: 'name' } })).characters).toHaveLength(2);
  });
});

describe('refusals', () => {
  function declaringHugeSize() {
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(10) }, { level: 0 }));
    zip.writeUInt32LE(201 * 2 ** 20, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }

  test.each<[string, () => string | Uint8Array]>([
    ['import.empty', () => '\n \n'],
    ['import.tooBig', () => new Uint8Array(20 * 2 ** 20 + 1)],
    ['import.tooBigUnzipped', declaringHugeSize],
    ['import.tooManyRows', () => `Name\n${'Ida\n'.repeat(20_001)}`],
    ['import.tooManyColumns', () => `Name${',x'.repeat(500)}`],
    ['import.openQuote', () => 'Name,Notes\nIda,"never closed\nBo,fine'],
    ['import.unreadable', () => workbook({ A: [['Name']] }).subarray(0, 200)],
    ['import.badJson', () => actor.slice(0, 300)],
    ['import.unreadable', () => sample('full-length-portrait.png')],
    ['import.unreadable', () => '%PDF-1.7\nName'],
    [
      'import.encoding',
      () =>
        Buffer.concat([Buffer.from(`Name\nZoé\n${'Ida\n'.repeat(60_000)}`), Buffer.from('Éloi', 'latin1')]),
    ],
    ['import.tooManyRows', () => `Name\r\n${'"a"\r\n'.repeat(200_000)}`],
    ['import.badJson', () => '{"name":"Ida"}\n{"name":'],
    ['import.noCharacters', () => '{"a": 1}'],
    ['import.isRules', () => '{"format": "paravent-rules"}'],
    ['import.isArchive', () => '{"format": "paravent-campaign"}'],
  ])('%s', async (code, file) => {
    await expect(read(file())).rejects.toMatchObject({ problem: { code } });
  });

  test('any damage to a sample gives characters or a refusal, never a crash', async () => {
    const damage = fc.tuple(fc.constantFrom(english, actor), fc.nat(1300), fc.nat(20), fc.string());
    const survives = fc.asyncProperty(damage, async ([text, at, length, put]) => {
      await read(text.slice(0, at % text.length) + put + text.slice((at % text.length) + length)).catch(
        (error) => {
          expect(error).toBeInstanceOf(Refusal);
        },
      );
    });
    await fc.assert(survives, { seed: 1, numRuns: 200 });
  });
});

describe('a home-made spreadsheet', () => {
  const sigil = { game: 'sigil' };

  test.each([
    [
      'Nom;Prénom\nDupont;Jean\nAnne Dupont;Anne\n;Zoé\nVasque;',
      ['Jean Dupont', 'Anne Dupont', 'Zoé', 'Vasque'],
    ],
    ['First name,Last name\nTobias,Wren', ['Tobias Wren']],
    ['Prénom;Rôle\nJean;guide', ['Jean']],
  ])('joins first and last names: %j', async (file, names) => {
    const { characters, problems } = await read(file);
    expect(problems).toEqual([]);
    expect(characters.map(({ name }) => name)).toEqual(names);
  });

  test.each([
    ['Max HP;HP', '25;10', { hitPoints: 25, wounds: { general: 15 } }],
    ['PV max', '25', { hitPoints: 25 }],
    ['Damage;Weapon', '2D+1;Revolver', { resistance: 0, weapons: [{ damage: '2D+1', focus: 'ranged' }] }],
    ['Medicine', '-20 %', { skills: [] }],
    [
      'Combat',
      'Brawling 2, Ranged weapons: 1',
      {
        skills: [
          { focus: 'Brawling', level: 2 },
          { focus: 'Ranged weapons', level: 1 },
        ],
      },
    ],
  ])('reads %s holding %s', async (header, cells, sheet) => {
    const { characters, problems } = await read(`Name;${header}\nJean;${cells}`, sigil);
    expect(problems).toEqual([]);
    expect(characters[0]?.sheets.sigil).toMatchObject(sheet);
  });

  test.each(['30;25', '17/23;25'])(
    'reports hit points that disagree with their maximum: %s',
    async (cells) => {
      expect(codesOf(await read(`Name;HP;Max HP\nJean;${cells}`, sigil))).toEqual(['import.outOfRange']);
    },
  );

  test('keeps in the notes a damage that is no one weapon’s', async () => {
    const { characters } = await read('Name;Weapons;Damage\nJean;Cane, Knife;2', sigil);
    expect(characters).toMatchObject([{ notes: 'Damage: 2', sheets: { sigil: { resistance: 0 } } }]);
  });

  test('is read sideways when each character has a column, and says so', async () => {
    const reading = await read('Nom,Jean,Anne\nForce,50,40\nDextérité,45,60\nLogique,30,35');
    expect(codesOf(reading)).toEqual(['import.sideways']);
    expect(reading.characters).toEqual(
      (await read('Nom,FOR,DEX,LOG\nJean,50,45,30\nAnne,40,60,35')).characters,
    );
  });
});

describe('odd files', () => {
  const namesOf = ({ characters }: Awaited<ReturnType<typeof read>>) => characters.map(({ name }) => name);

  test.each([
    ['no-header.csv', [], ['import.noNameColumn']],
    ['d20-scores.csv', ['Dock Thug', 'Lookout'], ['import.notPercentages']],
    ['section-row.csv', ['Old Tam'], ['import.sectionRow']],
    ['name-suffix.csv', ['Old Tam'], []],
    ['foundry-pack.db', ['Old Tam', 'Widow Pell'], []],
    ['foundry-other-system.json', ['Old Tam'], ['import.otherSystem']],
  ])('%s', async (file, names, codes) => {
    const found = await read(sample(file));
    expect([namesOf(found), codesOf(found)]).toEqual([names, codes]);
  });

  test.each([
    ['Old Tam,Person\nMarsh Hound,Monster', [], ['import.noNameColumn']],
    ['Old Tam,NPC\nWidow Pell,NPC', [], ['import.noNameColumn']],
    ['Mara,Player\nOld Tam,NPC\nSol,Player', [], ['import.noNameColumn']],
    ['Lieu;PNJ\nQuai;Tam', ['Tam'], []],
    ['Person,Home\nTam,Mill', ['Tam'], []],
    ['id,player_name,displayName\n1,Sam,Tam', ['Tam'], []],
    ['Real name,Name\nThomas,Tam', ['Tam'], []],
    ['Weapon name,Role\nGaff,Guard', [], ['import.noNameColumn']],
    ['Name,Role\n-- Docks --,\nTam,Guard\nIda,', ['Tam', 'Ida'], ['import.sectionRow']],
    ['Name,DEX\nNorth Shore,\nTam,50', ['North Shore', 'Tam'], ['import.nameAlone']],
    ['Name,Role\nIDA,\nTAM,Guard', ['IDA', 'TAM'], []],
    ['Name,STR,DEX\nRat,5,60\nTam,50,45', ['Rat', 'Tam'], []],
    ['\ufeffName\n李', ['李'], []],
  ])('%j', async (file, names, codes) => {
    const found = await read(file);
    expect([namesOf(found), codesOf(found)]).toEqual([names, codes]);
  });

  test('an actor of another system keeps their biography, for the GM', async () => {
    const { characters } = await read(sample('foundry-other-system.json'));
    expect(characters).toMatchObject([{ kind: 'npc', notes: 'A ferryman.' }]);
  });

  test('in a pack, a later line replaces or deletes an actor', async () => {
    const lines = [
      { _id: 'a', name: 'Ida', system: {} },
      { _id: 'b', name: 'Bo', system: {} },
      { _id: 'a', name: 'Ida Renn', system: {} },
      { _id: 'b', $$deleted: true },
    ];
    expect(namesOf(await read(lines.map((line) => JSON.stringify(line)).join('\r\n')))).toEqual(['Ida Renn']);
  });

  test('Raisonnement is Réflexion', async () => {
    const { characters } = await read('Nom;Adresse;Raisonnement\nIda;40;55');
    expect(characters[0]?.sheets.sum?.scores).toEqual({ agility: 40, reasoning: 55 });
  });
});
