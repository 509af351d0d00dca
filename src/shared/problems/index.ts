import { byTextField, textFields } from '../campaign/characters';
import type { Label, Lang } from '../language/lang';
import { capitalised } from '../language/text';
import { merged } from '../merged';
import { belongingProblems } from './belongings';
import { diceProblems } from './dice';
import { displayProblems } from './display';
import { exportProblems } from './exports';
import { fightProblems } from './fights';
import { fileProblems } from './files';
import { forecastProblems } from './forecast';
import { importProblems } from './imports';
import { inputProblems } from './input';
import { kitProblems } from './kits';
import { noteProblems } from './notes';
import { packProblems } from './packs';
import { placeProblems } from './places';
import { planProblems } from './plans';
import { phoneProblems } from './phones';
import { playProblems } from './play';
import { randomTableProblems } from './random-tables';
import { rosterProblems } from './roster';
import { rulesProblems } from './rules';
import { sessionProblems } from './sessions';
import { taskProblems } from './tasks';
import { vaultProblems } from './vaults';
import { worldProblems } from './worlds';

const areas = [
  belongingProblems,
  diceProblems,
  displayProblems,
  exportProblems,
  fightProblems,
  fileProblems,
  forecastProblems,
  importProblems,
  inputProblems,
  kitProblems,
  noteProblems,
  packProblems,
  placeProblems,
  planProblems,
  phoneProblems,
  playProblems,
  randomTableProblems,
  rosterProblems,
  rulesProblems,
  sessionProblems,
  taskProblems,
  vaultProblems,
  worldProblems,
] as const;

const catalog = {
  en: merged(...areas.map((area) => area.en)),
  fr: merged(...areas.map((area) => area.fr)),
};
type Catalog = typeof catalog.en;

/** What the GM knows each input field as. One that several areas have is named in `input.ts`. */
const fieldNames: Partial<Record<string, Label>> = {
  ...byTextField((field) => textFields[field].name),
  ...merged(...areas.map((area) => area.fields)),
};

export type ProblemCode = keyof Catalog;

/** An error as data, so that it crosses the bridge whole and is worded in the reader's language. */
export interface Problem {
  code: ProblemCode;
  details?: object;
  /** The path of the input at fault: `sheet.scores.strength`. */
  field?: string;
}

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(explain(problem, 'en'));
    this.problem = problem;
  }
}

export function refuse<Code extends ProblemCode>(code: Code, ...[details]: Parameters<Catalog[Code]>): never {
  throw new Refusal({ code, details });
}

/** Runs a check, and puts any refusal down to one field of the input. */
export function inField<Value>(field: string, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal({ ...error.problem, field }) : error;
  }
}

export function isProblemCode(code: string): code is ProblemCode {
  return Object.hasOwn(catalog.en, code);
}

/** `sheet.weapons.1.power` reads “Weapons 2, Power”: the last field, and the list item that holds it. */
function nameOf(field: string, lang: Lang): string {
  const names: string[] = [];
  for (const key of field.split('.')) {
    if (/^\d+$/.test(key)) names.push(`${names.pop() ?? ''} ${Number(key) + 1}`);
    else names.push(fieldNames[key]?.[lang] ?? key);
  }
  const item = names.slice(0, -1).findLast((name) => /\d$/.test(name));
  return [item, names.at(-1)].filter(Boolean).join(', ');
}

export function explain({ code, details, field }: Problem, lang: Lang): string {
  const wordings: Partial<Record<string, (details: never) => string>> = catalog[lang];
  const cause = wordings[code]?.(details as never) ?? code;
  if (!field) return capitalised(cause);
  return `${nameOf(field, lang)}${lang === 'fr' ? ' : ' : ': '}${cause}`;
}

export type Attempt<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

/** For a preview, where a refusal is an answer like any other. */
export function attempt<Value>(run: () => Value): Attempt<Value> {
  try {
    return { ok: true, value: run() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** Any error as a problem. What is not a refusal is a bug, and says so. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  return {
    code: 'operation.failed',
    details: { cause: error instanceof Error ? error.message : String(error) },
  };
}
