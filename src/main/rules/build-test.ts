import { label, type Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { sumOf, type Term, type Test } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { stateTerms, woundTerms, type Actor } from './modifiers';
import { lookUp, scoresOf, skillsOf } from './rulebook';
import { focusName } from './sigil/sheet';
import { systems } from './systems';

interface Part {
  title: Label[];
  terms: Term[];
}

export function skillTitle({ name }: Skill, focus: string): Label {
  if (!focus) return name;
  const { en, fr } = focusName(focus);
  return label(`${name.en} (${en})`, `${name.fr} (${fr})`);
}

function fromSheet(actor: Actor, request: TestRequest, book: Rulebook): Part {
  const { sheet, name } = actor;
  const { sheets } = systems[sheet.game];
  const focus = request.focus ?? '';
  const skill = request.skill ? lookUp(skillsOf(book, sheet.game), request.skill, 'skill') : null;
  const scoreId = request.score ?? (skill ? sheets.scoreFor(skill, focus) : refuse('test.needsScore'));
  const score = lookUp(scoresOf(book, sheet.game), scoreId, 'score');
  if (skill && !sheets.mayUse(sheet, skill)) refuse('test.advancedSkill', { name, skill: skill.name });
  const total = sheets.scoreTotal(sheet, score.id) ?? refuse('sheet.noScore', { name, score: score.name });
  return {
    title: skill ? [skillTitle(skill, focus), score.short ?? score.name] : [score.name],
    terms: [
      { amount: total, name: score.short ?? score.name },
      ...(skill ? [sheets.skillTerm(sheet, skill, focus, book)] : []),
      ...stateTerms(
        actor,
        book,
        (effect) => effect.on === 'tests' && (effect.score ?? score.id) === score.id,
      ),
      ...woundTerms(actor, book, 'tests'),
    ],
  };
}

function fromDifficulty({ difficulty = 0 }: TestRequest, book: Rulebook): Part {
  if (typeof difficulty === 'number') {
    return { title: [], terms: [{ amount: difficulty, name: label('difficulty', 'difficulté') }] };
  }
  const { name, modifier } = lookUp(book.sum.difficulties, difficulty, 'difficulty');
  return { title: [name], terms: [{ amount: modifier, name }] };
}

/** `more` holds what the situation adds, such as the cost of a further action. */
export function buildTest(
  game: Game,
  actor: Actor | null,
  request: TestRequest,
  book: Rulebook,
  more: Term[] = [],
): Test {
  const { tests } = systems[game];
  if (request.luck && tests.luck) {
    const skill = request.skill ? [lookUp(skillsOf(book, game), request.skill, 'skill').name] : [];
    return { ...tests.luck, title: [...skill, ...tests.luck.title] };
  }
  const base: Part =
    actor && request.base === undefined
      ? fromSheet(actor, request, book)
      : { title: [], terms: [{ amount: request.base ?? refuse('test.needsScore') }] };
  const difficulty = fromDifficulty(request, book);
  const terms = [...base.terms, ...difficulty.terms, { amount: request.modifier ?? 0 }, ...more].filter(
    (term, index) => index === 0 || term.amount !== 0,
  );
  return tests.create({ title: [...base.title, ...difficulty.title], terms, target: sumOf(terms) }, request);
}
