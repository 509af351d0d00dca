import { verbatim } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import type { Advance, Raisable } from '@shared/rules/advances';
import type { Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { talentsOf } from '@shared/rules/sheet-parts';
import type { Sheet } from '@shared/rules/sheets';
import { gameTraits } from '@shared/rules/traits';
import { skillTitle } from './build-test';
import { scoresOf, skillsOf } from './rulebook';
import { focusName } from './sigil/sheet';

export const topLevel = 5;
const topScore = 100;

export interface PricedAdvance extends Advance {
  price: number;
  /** It opens a new line, which has yet to be named. */
  asks?: 'focus' | 'name';
}

/** The same for two ways of writing one thing. */
export function keyOf(what: Raisable): string {
  if (what.kind === 'talent') return `talent ${what.score} ${fold(what.name)}`;
  return what.kind === 'score' ? `score ${what.id}` : `skill ${what.id} ${fold(focusName(what.focus).en)}`;
}

function placeOf(sheet: Sheet, what: Raisable): number {
  const lines: Raisable[] =
    what.kind === 'talent'
      ? talentsOf(sheet).map(({ name, score }) => ({ kind: 'talent', name, score }))
      : sheet.skills.map(({ skill, focus }) => ({ kind: 'skill', id: skill, focus }));
  return lines.map(keyOf).indexOf(keyOf(what));
}

/** Null when it is not on the sheet. */
export function valueOf(sheet: Sheet, what: Raisable): number | null {
  if (what.kind === 'score') return sheet.scores[what.id] ?? null;
  const place = placeOf(sheet, what);
  return (what.kind === 'skill' ? sheet.skills[place]?.level : talentsOf(sheet)[place]?.bonus) ?? null;
}

/** Null takes its line off the sheet. */
export function withValue(sheet: Sheet, what: Raisable, value: number | null): Sheet {
  if (what.kind === 'score') return { ...sheet, scores: { ...sheet.scores, [what.id]: value ?? 0 } };
  const place = placeOf(sheet, what);
  function set<Line>(lines: Line[], fresh: Omit<Line, 'level' | 'bonus'>, field: keyof Line): Line[] {
    const line = value === null ? [] : [{ ...(lines[place] ?? fresh), [field]: value } as Line];
    return lines.toSpliced(place < 0 ? lines.length : place, 1, ...line);
  }
  return what.kind === 'skill'
    ? { ...sheet, skills: set(sheet.skills, { skill: what.id, focus: what.focus }, 'level') }
    : ({
        ...sheet,
        talents: set(talentsOf(sheet), { name: what.name, score: what.score }, 'bonus'),
      } as Sheet);
}

function skillAdvances(sheet: Sheet, skill: Skill, perLevel: number): PricedAdvance[] {
  const advance = (focus: string, from: number | null, to: number): PricedAdvance => ({
    game: sheet.game,
    what: { kind: 'skill', id: skill.id, focus },
    name: skillTitle(skill, focus),
    from,
    to,
    price: perLevel * Math.max(1, to),
  });
  const held = sheet.skills.filter((line) => line.skill === skill.id);
  if (held.length === 0) return [advance('', null, gameTraits[sheet.game].firstLevel)];
  // Above level 0, such a skill is raised one focus at a time.
  const raised = held
    .filter(({ level, focus }) => level < topLevel && (!skill.focused || focus || level > 0))
    .map(({ level, focus }) => advance(focus, level, level + 1));
  return skill.focused ? [...raised, { ...advance('', null, 1), asks: 'focus' }] : raised;
}

/** All that experience can raise next on a sheet. A world's own skills are bought with dream points instead. */
export function advancesFor(sheet: Sheet, book: Rulebook): PricedAdvance[] {
  const { game } = sheet;
  const { step, ...prices } = book[game].prices;
  const scores = scoresOf(book, game);
  const raisedScores = scores.flatMap(({ id, name }): PricedAdvance[] => {
    const from = sheet.scores[id];
    if (from === undefined || from >= topScore) return [];
    const to = Math.min(topScore, from + step);
    return [{ game, what: { kind: 'score', id }, name, from, to, price: prices.score }];
  });
  const talent = (name: string, score: string, from: number | null): PricedAdvance => ({
    game,
    what: { kind: 'talent', name, score },
    name: verbatim(name),
    from,
    to: (from ?? 0) + step,
    price: prices.talent,
  });
  const newTalents = (gameTraits[game].talents ? scores : []).map(({ id, name }): PricedAdvance => ({
    ...talent('', id, null),
    name,
    asks: 'name',
  }));
  return [
    ...skillsOf({ ...book, worldSkills: [] }, game).flatMap((skill) =>
      skillAdvances(sheet, skill, prices.skill),
    ),
    ...raisedScores,
    ...talentsOf(sheet)
      .filter(({ bonus }) => bonus < topScore)
      .map(({ name, score, bonus }) => talent(name, score, bonus)),
    ...newTalents,
  ];
}

/** The sheet less what an advance gave it, whatever has been set by hand since. Null if it is no longer there. */
export function withoutAdvance(sheet: Sheet, { what, from, to }: Advance): Sheet | null {
  const now = valueOf(sheet, what);
  if (now === null) return null;
  if (from === null && now <= to) return withValue(sheet, what, null);
  return withValue(sheet, what, Math.max(Math.min(now, from ?? 0), now - (to - (from ?? 0))));
}
