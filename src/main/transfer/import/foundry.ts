import { compile } from 'html-to-text';
import { generalTrack, sigilAbilities } from '@shared/rules/games';
import { likelyReach } from '@main/rules/weapon-reach';
import { withoutControlCodes } from './decode';
import { keyOf, type Destination } from './destination';
import { isRecord } from './draft';
import { fields, type FieldId } from './fields';
import { skillNotation } from './notations';
import { Row } from './spreadsheet/row';
import { readWhole } from './values';

type Data = Record<string, unknown>;

const fromHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, ignoreHref: false } },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

function recordIn(value: unknown): Data {
  return isRecord(value) ? value : {};
}

/** Numbers may be null, or strings. */
function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number'
    ? withoutControlCodes(String(value)).trim()
    : '';
}

function proseIn(value: unknown): string {
  const text = textIn(value);
  return /<[a-z/]|&#?\w+;/i.test(text) ? fromHtml(text).trim() : text;
}

/** Older files say `data`. */
function payloadOf(document: Data): Data {
  return recordIn(document.system ?? document.data);
}

export function isActor(value: unknown): value is Data {
  return (
    isRecord(value) &&
    ('name' in value || 'type' in value) &&
    (isRecord(value.system ?? value.data) || Array.isArray(value.items))
  );
}

/** Runs `read` on a value that is there, under its own name in any problem. */
function given(row: Row, name: string, value: unknown, read: (text: string) => void): void {
  const text = textIn(value);
  if (text) row.within(name, text, () => read(text));
}

function readAbility(row: Row, id: string, value: unknown): void {
  const { base, modifier, current } = isRecord(value) ? value : { base: value };
  // The sheet leaves `current` at 0 until it has been opened.
  if (Number(textIn(current)) !== 0) {
    given(row, id, current, (text) => row.put('scores', { [id]: readWhole(text, 0, 999) }));
    return;
  }
  given(row, id, base, (text) => {
    row.put('scores', { [id]: readWhole(text, 0, 999) + readWhole(textIn(modifier) || '0', -999, 999) });
  });
}

function readGauges(row: Row, health: Data, bones: Data): void {
  given(row, 'health', Number(textIn(health.max)) === 0 ? health.value : health.max, (text) => {
    const full = readWhole(text, 0, 9999);
    if (full === 0) return;
    row.put('hitPoints', full);
    const left = readWhole(textIn(health.value) || text, -9999, full);
    if (left < full) row.put('wounds', { [generalTrack]: full - Math.max(0, left) });
  });
  given(row, 'bones', textIn(bones.max) || bones.value, (text) => {
    fields.bones.read(`${textIn(bones.value) || text}/${text}`, row);
  });
}

function append(row: Row, key: 'perks' | 'oddity', line: string): void {
  row.put(key, [textIn(row.sheets.sigil?.[key]), line].filter(Boolean).join('\n'));
}

function readItem(row: Row, item: Data): void {
  const [name, type, data] = [textIn(item.name), keyOf(textIn(item.type)), payloadOf(item)];
  const text = proseIn(data.description);
  const described = text ? `${name}: ${text}` : name;
  row.within(name || type, described, () => {
    if (type === 'power') row.put('powers', [{ name, text }]);
    else if (type === 'perk') append(row, 'perks', described);
    else if (type === 'oddity') append(row, 'oddity', described);
    else if (!['skill', 'weapon', 'armour', 'equipment', 'vehicle'].includes(type)) row.keep(described, type);
    else {
      readCountedItem(row, type, name, data);
      if (text) row.keep(text);
    }
  });
}

/** The items whose description has no place on a sheet. */
function readCountedItem(row: Row, type: string, name: string, data: Data): void {
  if (type === 'skill') {
    const level = textIn(data.level) || '0';
    // Level −1 is untrained.
    if (Number(level) !== -1)
      row.attempt(level, () => row.put('skills', [skillNotation.read(`${name} ${level}`, row)]));
  } else if (type === 'weapon') {
    const range = textIn(data.range);
    const far = /[1-9]|short|medium|long/i.test(range);
    row.put('weapons', [{ name, damage: textIn(data.damage), focus: far ? 'ranged' : likelyReach(name) }]);
    if (range) row.keep(range, `${name}, range`);
  } else if (type === 'armour') {
    row.put('armour', [{ name, protection: readWhole(textIn(data.damage_resistance) || '0', 0, 99) }]);
  } else {
    row.put('gear', [{ name }]);
  }
}

/** Keeps in the notes whatever else the actor says, such as a damage bonus or a biography. */
function keepRest(row: Row, data: Data, path = ''): void {
  for (const [key, value] of Object.entries(data)) {
    const name = `${path}${key.replaceAll('_', ' ')}`;
    const text = proseIn(value);
    if (isRecord(value) && !path) keepRest(row, value, `${name}, `);
    else if (text && text !== '0') row.keep(text, name);
  }
}

const sameFields: Record<string, FieldId> = {
  initiative: 'initiative',
  damage_resistance: 'resistance',
  casting: 'casting',
  background: 'background',
  drive: 'drive',
  notes: 'notes',
};

const proseKey = /^(?:biograph|bio$|backstory|description|appearance)|notes$/i;

/** The texts about an actor, wherever their system keeps them: `details.biography.value`, `notes`. */
function storyIn(data: Data, depth = 0, inProse = false): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const prose = inProse || proseKey.test(key);
    if (isRecord(value)) return depth < 3 ? storyIn(value, depth + 1, prose) : [];
    return prose && typeof value === 'string' ? proseIn(value) || [] : [];
  });
}

/** Another game's figures mean nothing here. A biography may hold secrets, so it goes to the GM's notes. */
function readForeignActor(actor: Data, system: string, row: Row): Row {
  row.report({ code: 'import.otherSystem', details: { value: system } });
  given(row, 'name', actor.name, (name) => fields.name.read(name, row));
  given(row, 'type', actor.type, (type) => fields.kind.read(type, row));
  const story = [...new Set(storyIn(payloadOf(actor)))].join('\n\n');
  given(row, 'biography', story, (text) => fields.notes.read(text, row));
  return row;
}

/** An actor of Foundry VTT's Sigil & Shadow system. Any of its fields may be missing. */
export function readActor(actor: Data, number: number, into: Destination): Row {
  const system = textIn(
    recordIn(actor._stats).systemId ?? recordIn(recordIn(actor.flags).exportSource).system,
  );
  if (system && !keyOf(system).includes('sigil'))
    return readForeignActor(actor, system, new Row(number, into.game, into));
  const row = new Row(number, 'sigil', into);
  row.sheets.sigil = {};
  const { ability, health, bones, ...rest } = payloadOf(actor);
  given(row, 'name', actor.name, (name) => fields.name.read(name, row));
  given(row, 'type', actor.type, (type) => fields.kind.read(type, row));
  for (const { id } of sigilAbilities) readAbility(row, id, recordIn(ability)[id]);
  readGauges(row, isRecord(health) ? health : { max: health }, isRecord(bones) ? bones : { max: bones });
  for (const [key, id] of Object.entries(sameFields)) {
    const text = proseIn(rest[key]);
    if (text !== '0') given(row, key, text, () => fields[id].read(text, row));
  }
  keepRest(row, Object.fromEntries(Object.entries(rest).filter(([key]) => !Object.hasOwn(sameFields, key))));
  for (const item of Array.isArray(actor.items) ? actor.items : []) readItem(row, recordIn(item));
  return row;
}
