import { isDeepStrictEqual } from 'node:util';
import type { Label } from '@shared/language/lang';
import { healthTurned } from '@shared/messages/remarks';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import { houseRules, type HouseRules, type RetiredRules } from '@shared/rules/house-rules';
import type { RuleList } from '@shared/rules/rule-sections';
import { sheet } from '@shared/rules/sheets';
import { isDown } from '@main/rules/health';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { validate } from '../validate';
import { theCampaign, updateCampaign } from '../worlds/campaign';
import { worlds } from '../worlds/worlds';
import { listIn, ruleNamed, withList, type ListedRule } from './lists';

type HeldList = keyof RetiredRules;

/** Each gives one row for each character and each rule of that list that they have a value for. */
const holdings: Record<HeldList, string> = {
  aptitudes: `SELECT character.id, key AS rule FROM character, json_each(sheets, '$.sum.scores')
    UNION SELECT character.id, value ->> 'score' FROM character, json_each(sheets, '$.sum.talents')`,
  skills: `SELECT DISTINCT character.id, value ->> 'skill' AS rule FROM character, json_each(sheets, '$.sum.skills')`,
  tracks: `SELECT key AS rule FROM character, json_each(sheets, '$.sum.wounds') WHERE value > 0`,
  states: 'SELECT ruleId AS rule FROM state WHERE ruleId IS NOT NULL',
};

/** How many characters have each rule of a list, by its id. */
export function holdersOf(db: Db, list: HeldList): Record<string, number> {
  const counts = db.all<{ rule: string; holders: number }>(
    `SELECT rule, count(*) AS holders FROM (${holdings[list]}) GROUP BY rule`,
  );
  return Object.fromEntries(counts.map(({ rule, holders }) => [rule, holders]));
}

function missingFrom<Rule extends ListedRule>(kept: ListedRule[], rules: Rule[]): Rule[] {
  return rules.filter((rule) => !kept.some(({ id }) => id === rule.id));
}

/** Skills and effects cannot wait aside as a sheet's value can: they would just stop working. */
function checkAptitudes(db: Db, before: HouseRules, after: HouseRules): void {
  for (const { id, name } of missingFrom(after.sum.aptitudes, before.sum.aptitudes)) {
    const skills = [
      ...after.sum.skills,
      ...worlds.where(db, "game = 'sum'").flatMap((world) => world.skills),
    ];
    const users = [
      ...skills.filter(({ score }) => score === id),
      ...after.states.filter(({ effects }) =>
        effects.some((does) => does.on === 'tests' && does.score === id),
      ),
    ];
    if (users.length > 0) refuse('rules.aptitudeInUse', { name, users: users.map((user) => user.name) });
  }
}

/** Wounds stay when a track is resized. An extra whose fight is over no longer matters. */
function remarkOnHealth({ db, remarks }: Context, before: HouseRules, after: HouseRules): void {
  const turned = db
    .all<{ name: string; stored: string }>(
      `SELECT name, sheets -> '$.sum' AS stored FROM character
       WHERE sheets ->> '$.sum.wounds.general' > 0 AND NOT dead AND NOT archived
         AND (fightId IS NULL OR fightId IN (SELECT id FROM fight WHERE status NOT IN ('ended', 'leftBehind')))
       ORDER BY kind <> 'player', id`,
    )
    .flatMap(({ name, stored }) => {
      const wounded = sheet.parse(JSON.parse(stored));
      const down = isDown(wounded, after);
      return down === isDown(wounded, before) ? [] : { name, down };
    });
  for (const [down, group] of Map.groupBy(turned, (one) => one.down)) {
    const names = group.map(({ name }) => name);
    remarks.push(healthTurned(names, down));
  }
}

/**
 * Makes `given` the campaign's rules. No sheet is touched: a removed rule that characters still have is
 * kept aside, ready to come back. Gives the names of those that this change put aside.
 */
function storeRules(db: Db, given: HouseRules): { retired: Label[] } {
  const before = theCampaign(db).rules;
  checkAptitudes(db, before, given);
  const after = validate(houseRules, given);
  const newlyRetired: Label[] = [];

  function retiredIn<Rule extends ListedRule>(list: HeldList, live: Rule[], aside: Rule[] = []): Rule[] {
    const gone = missingFrom(listIn(after, list), [...aside, ...live]);
    const holders = gone.length > 0 ? holdersOf(db, list) : {};
    const held = gone.filter(({ id }) => Object.hasOwn(holders, id));
    newlyRetired.push(...missingFrom(aside, held).map(({ name }) => name));
    return held;
  }

  const retired: RetiredRules = {
    aptitudes: retiredIn('aptitudes', before.sum.aptitudes, before.retired?.aptitudes),
    skills: retiredIn('skills', before.sum.skills, before.retired?.skills),
    tracks: retiredIn('tracks', before.sum.tracks, before.retired?.tracks),
    states: retiredIn('states', before.states, before.retired?.states),
  };
  const anyRetired = Object.values(retired).some((rules) => rules.length > 0);
  updateCampaign(db, { rules: { ...after, retired: anyRetired ? retired : undefined } });

  for (const { id, name } of after.states) {
    if (isDeepStrictEqual(name, before.states.find((state) => state.id === id)?.name)) continue;
    db.run('UPDATE state SET name = ? WHERE ruleId = ?', JSON.stringify(name), id);
  }
  return { retired: newlyRetired };
}

/** As `storeRules`, and says whom the new rules down or revive. */
export function adoptRules(context: Context, given: HouseRules): { retired: Label[] } {
  const before = theCampaign(context.db).rules;
  const stored = storeRules(context.db, given);
  remarkOnHealth(context, before, theCampaign(context.db).rules);
  return stored;
}

/** Gives the id of the added rule. */
export function addRule(db: Db, list: RuleList, name: string, game: Game): string {
  const { rules } = theCampaign(db);
  const added = ruleNamed(rules, list, name, game);
  storeRules(db, withList(rules, list, [...listIn(rules, list), added]));
  return added.id;
}
