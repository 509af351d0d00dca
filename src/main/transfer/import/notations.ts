import { itemText, mostCoins } from '@shared/campaign/belongings';
import { signed } from '@shared/language/format';
import { label, verbatim } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { combatFocuses, generalTrack, type CombatFocus, type Game } from '@shared/rules/games';
import type { Sheet, SumSheet } from '@shared/rules/sheets';
import { gameTraits } from '@shared/rules/traits';
import { skillsOf } from '@main/rules/rulebook';
import { focusName } from '@main/rules/sigil/sheet';
import { systems } from '@main/rules/systems';
import { likelyReach } from '@main/rules/weapon-reach';
import { findNamed, type Destination } from './destination';
import type { LastingState } from './draft';
import type { Row } from './spreadsheet/row';
import { detailsOf, findChoice, readWhole, type Choice } from './values';

/** How one item of a list is written in a cell: `Combat (Brawling) 2`. */
export interface Notation<Item> {
  read: (text: string, row: Row) => Partial<Item>;
  write: (item: Item, game: Game, into: Destination) => string;
}

type ItemOf<List extends keyof Sheet> = Extract<Sheet[List], unknown[]>[number];

/** `2`, `level 2`, `2 (+20%)`, or the bonus alone. A bonus that disagrees with its level is refused. */
export function readLevel(text: string, row: Row, whole = text): number {
  const perLevel = systems[row.game].sheets.bonusPerLevel(row.into.book);
  const bare = fold(text)
    .replace(/\s/g, '')
    .replace(/^(?:level|lvl|niveau|niv|rank|rang)\.?/, '');
  const [, level, bonus] = /^(?:\+?([0-5])(?:[.,]0+)?(?![\d%]))?(?:\(?\+?(\d+)%?\)?)?$/.exec(bare) ?? [];
  const read = Number(level ?? (/[+%]/.test(bare) ? Number(bonus) / perLevel : NaN));
  const clear =
    Number.isInteger(read) && read <= 5 && (bonus === undefined || Number(bonus) === read * perLevel);
  return clear ? read : refuse('import.noLevel', { value: whole });
}

export function focusIn(text: string, row: Row): string {
  return text && focusName(text.trim())[row.into.lang];
}

export const skillNotation: Notation<ItemOf<'skills'>> = {
  read(text, row) {
    const [bracket = '', focus = ''] = /\(\s*(?!(?:level|lvl|niv))(\p{L}[^()]*)\)/iu.exec(text) ?? [];
    const rest = text.replace(bracket, '');
    const cut = rest.search(/[\d+(:=]|\b(?:level|lvl|niveau|niv|rank|rang)\b|$/i);
    const name = rest.slice(0, cut).trim();
    const known = findNamed(skillsOf(row.into.book, row.game), name)?.id;
    if (!known && !(row.addSkills && gameTraits[row.game].openLists))
      refuse('import.unknownSkill', { value: name || text });
    const level = readLevel(rest.slice(cut).replace(/^[:=]|^\(([^%]*)\)$/, '$1'), row, text);
    const skill = known ?? row.into.learn('skills', name) ?? refuse('import.unknownSkill', { value: text });
    return { skill, focus: focusIn(focus, row), level };
  },
  write({ skill, focus, level }, game, { book, lang }) {
    const name = skillsOf(book, game).find(({ id }) => id === skill)?.name[lang];
    return `${name ?? skill}${focus && ` (${focus})`} ${level}`;
  },
};

const reaches: Choice<CombatFocus>[] = [
  { value: 'melee', name: label('melee', 'mêlée'), also: 'meleeweapons armesdemelee contact cac' },
  { value: 'ranged', name: label('ranged', 'distance'), also: 'rangedweapons armesadistance adistance tir' },
  { value: 'brawling', name: combatFocuses.brawling },
];

export const weaponNotation: Notation<ItemOf<'weapons'>> = {
  read(value, { game }) {
    const { name, details } = detailsOf(value);
    const reach =
      details.map((detail) => findChoice(detail, reaches)?.value).find(Boolean) ?? likelyReach(name);
    const [harm = '', ...others] = details.filter((detail) => !findChoice(detail, reaches));
    const example = `${name} (${game === 'sigil' ? '2D+1' : '2'})`;
    if (others.length > 0 || !/^(?:$|[+\d]|d\b|d\d)/i.test(harm))
      refuse('import.badItem', { value, example });
    if (game === 'sigil') return { name, damage: harm, focus: reach };
    return { name, power: readWhole(harm || '0', 0, 99), reach: reach === 'ranged' ? reach : 'melee' };
  },
  write(weapon, _, { lang }) {
    const [harm, reach] = 'damage' in weapon ? [weapon.damage, weapon.focus] : [weapon.power, weapon.reach];
    const details = [String(harm), reaches.find(({ value }) => value === reach)?.name[lang]];
    return `${weapon.name} (${details.filter(Boolean).join(', ')})`;
  },
};

export const armourNotation: Notation<ItemOf<'armour'>> = {
  read(text, { into }) {
    if (/^\d/.test(text))
      return { name: label('Armour', 'Armure')[into.lang], protection: readWhole(text, 0, 99) };
    const { name, details } = detailsOf(text);
    return { name, protection: readWhole(details.join(', ') || '0', 0, 99) };
  },
  write: ({ name, protection }) => `${name} (${protection})`,
};

/** Only the true sign counts, so that `Arrows x20` keeps its name. */
export const gearNotation: Notation<ItemOf<'gear'>> = {
  read(text) {
    const [, name = text, quantity = '1'] = /^(.*\S) *× *(\d{1,4})$/.exec(text) ?? [];
    return { name, quantity: Number(quantity) };
  },
  write: (item) => itemText('gear', item),
};

/** `34 salt marks`. A coin that no world calls its own is one of the current world's. */
export const purseNotation: Notation<ItemOf<'purse'>> = {
  read(value, { into }) {
    const [, amount, name = ''] = /^(\d+)\s*(?:×\s*)?([^\d\s.].*)?$/.exec(value) ?? [];
    if (!amount) refuse('import.badItem', { value, example: label('20 silver', '20 écus')[into.lang] });
    return { ...into.coinNamed(name), quantity: readWhole(amount, 0, mostCoins) };
  },
  write: (item) => itemText('purse', item),
};

export const powerNotation: Notation<ItemOf<'powers'>> = {
  read(item) {
    const [title = '', ...text] = item.split(':');
    const [, name = title, cost = '1'] = /^(.+)\((\d+)\)$/.exec(title.trim()) ?? [];
    return { name, cost: Number(cost), text: text.join(':').trim() };
  },
  write: ({ name, cost, text }) => `${name} (${cost})${text && `: ${text}`}`,
};

export const talentNotation: Notation<SumSheet['talents'][number]> = {
  read(value, { into }) {
    const { name, details } = detailsOf(value);
    const [bonus] = /[+−-]? ?\d+/.exec(details.join()) ?? [];
    const { aptitudes } = into.book.sum;
    const score = bonus && findNamed(aptitudes, details.join().replace(bonus, ''));
    if (!score)
      refuse('import.badItem', { value, example: `${name} (${aptitudes[0]?.name[into.lang] ?? ''} +10)` });
    return { name, score: score.id, bonus: readWhole(bonus, -999, 999) };
  },
  write({ name, score, bonus }, _, { book, lang }) {
    return `${name} (${book.sum.aptitudes.find(({ id }) => id === score)?.name[lang] ?? score} ${signed(bonus)})`;
  },
};

/** Points lost on a track: `Fatigue 2`, or a bare number for general health. */
export const woundNotation: Notation<{ track: string; lost: number }> = {
  read(value, { into }) {
    if (/^\d/.test(value)) return { track: generalTrack, lost: readWhole(value, 0, 9999) };
    const { name, details } = detailsOf(value);
    const track =
      findNamed(into.book.sum.tracks, name) ?? refuse('import.badItem', { value, example: 'Fatigue 2' });
    return { track: track.id, lost: readWhole(details.join(), 0, 9999) };
  },
  write({ track, lost }, game, { book, lang }) {
    if (game === 'sigil') return String(lost);
    return `${book.sum.tracks.find(({ id }) => id === track)?.name[lang] ?? track} ${lost}`;
  },
};

export const stateNotation: Notation<LastingState> = {
  read(text, { into, game }) {
    const rule = findNamed(
      into.book.states.filter((state) => state.game === game),
      text,
    );
    return rule
      ? { ruleId: rule.id, name: rule.name, persistent: rule.persistent }
      : { name: verbatim(text) };
  },
  write: ({ name }, _, { lang }) => name[lang],
};
