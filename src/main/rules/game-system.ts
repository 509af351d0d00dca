import type { CharacterKind, Track } from '@shared/campaign/characters';
import type { Calling, WeaponKind } from '@shared/campaign/kits';
import type { Strength } from '@shared/campaign/roster';
import type { Label, Lang } from '@shared/language/lang';
import type { Score, Skill } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import type { Odds, Pair, Term, Test, TestBase, TestRoll } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import type { TestRequest } from '@shared/rules/test-request';

/** What the GM can choose from. */
export interface Lists {
  scores: Score[];
  skills: Skill[];
  /** `value` is what a request gives as its `difficulty`. */
  difficulties: { value: string | number; name?: Label; modifier: number }[];
  /** Those that damage can be sent to. None when there is only general health. */
  tracks: Pick<Track, 'id' | 'name'>[];
}

export interface SheetRules<Own extends Sheet> {
  create(kind: CharacterKind, rules: HouseRules): Own;
  /** What a sheet cannot do without, for one that is imported or improvised with these scores. */
  essentials(scores: Sheet['scores'], kind: CharacterKind): Partial<Own>;
  /** The figures that its scores suggest. */
  offered(sheet: Own): { hitPoints: number; initiative: number } | null;
  /** The sheet to keep after an edit, with whatever follows from it. */
  edited(before: Own, after: Own): Own;
  /** By field, what its schema cannot check. Each refuses what is wrong. */
  checks(sheet: Own, rules: HouseRules): [field: string, check: () => unknown][];
  /** From a name, which a figure may follow as on paper: `Revolver 2D+1`. */
  newWeapon(typed: string): Partial<Own['weapons'][number]>;
  /** Null when the sheet gives the score no value. */
  scoreTotal(sheet: Own, score: string): number | null;
  /** The score that is offered first with a skill. */
  scoreFor(skill: Skill, focus: string): string;
  mayUse(sheet: Own, skill: Skill): boolean;
  skillTerm(sheet: Own, skill: Skill, focus: string, rules: HouseRules): Term;
  bonusPerLevel(rules: HouseRules): number;
  /** The dice that an attack has to split. Null in a game without pools. */
  pools(sheet: Own): Record<'melee' | 'ranged', number> | null;
}

export interface HealthRules<Own extends Sheet> {
  /** General health comes first. */
  maxima(sheet: Own, rules: HouseRules): Omit<Track, 'current'>[];
  /** What the points lost on a track add to a roll. */
  penalty(track: Track, on: 'tests' | 'initiative', rules: HouseRules): number;
  woundsAfterRest(sheet: Own, tracks: Track[], rules: HouseRules): Sheet['wounds'];
}

export interface InitiativeRules<Own extends Sheet> {
  /** How many d10 are rolled. */
  dice(sheet: Own): number;
  /** What is added to the highest. `weapon` is undefined until one is declared. */
  terms(sheet: Own, weapon: string | null | undefined, rules: HouseRules): Term[];
  /** The scores that break a tie, in order. */
  tieBreaks: string[];
}

export interface TestRules<Own extends Test, Rolled extends TestRoll> {
  /** Completes a working with what only this game reads in a request. */
  create(working: TestBase, request: TestRequest): Own;
  /** What is rolled when a request asks for luck, if the game has such a roll. */
  luck: Own | null;
  /** The state that a test can end, and that test. */
  recovery: { from: string; request: TestRequest } | null;
  judge(test: Own, faces: Pair, rules: HouseRules): Rolled;
  odds(test: Own, rules: HouseRules): Odds;
  /** How well a success went: the higher wins an opposed test. */
  degree(rolled: Rolled): number;
  /** The GM's word replaces the verdict; the dice stay as they fell. */
  overruled(rolled: Rolled, success: boolean, remarkable: boolean): Rolled;
  /** The same dice in the other order. Null when the player has no such choice. */
  swapped(rolled: Rolled): Rolled | null;
}

export interface TaskRules<Rolled extends TestRoll> {
  /** The progress that a roll brings. */
  gain(rolled: Rolled): number;
  /** Whether someone may work on after this test of their endurance. */
  mayPushOn(rolled: Rolled): boolean;
  /** The score that is offered for a joust. */
  joustScore: string;
}

/** How an NPC is improvised. Every figure here is ours. */
export interface NpcRules<Own extends Sheet> {
  typicalScore: Record<Strength, number>;
  /** The two scores and the three skills of each calling, the best first. */
  callings: Record<Calling, { scores: string[]; skills: string[] }>;
  /** What a foe has first, whatever their calling. */
  foeSkills: string[];
  /** This game's nearest to one of Sum's six aptitudes, in which kits write. */
  scoreLike(aptitude: string): string;
  /** `weapon` is the kind that they carry, if any. */
  focusFor(skill: Skill, calling: Calling, weapon: WeaponKind | undefined, lang: Lang): string;
  weapon(kind: WeaponKind): Partial<Own['weapons'][number]>;
  protection: number;
  /** For a foe who comes in numbers. */
  underling: Partial<Own>;
}

/** The rules in which the games differ. A fight's flow is not among them: each has its own. */
export interface GameSystem<
  OwnSheet extends Sheet = Sheet,
  OwnTest extends Test = Test,
  OwnRoll extends TestRoll = TestRoll,
> {
  lists(rules: HouseRules): Lists;
  sheets: SheetRules<OwnSheet>;
  health: HealthRules<OwnSheet>;
  initiative: InitiativeRules<OwnSheet>;
  tests: TestRules<OwnTest, OwnRoll>;
  tasks: TaskRules<OwnRoll>;
  npcs: NpcRules<OwnSheet>;
}
