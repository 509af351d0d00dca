// An archive is every row of a campaign. Its tables and columns come from the schema, so a new one is covered.

export const archiveFormat = 'paravent-campaign';

/**
 * Columns known to hold JSON, written as such. One that is not listed travels just as safely, as a string.
 * There is a list for each format, of those that it adds: a released one never changes, as its archives do not.
 */
const structuredSince = [
  [
    'campaign.rules world.skills character.sheets character.tags state.name state.duration entry.facts',
    'roll.outcome roll.purpose combatant.initiative combatant.declaration exchange.progress exchange.blow',
    'session.attendance stay.carriedSkills task.tests task.sides task.clues turn_mark.before left_gear.item',
  ],
  ['party_item.item ledger_line.advance world_time.worked'],
];

/** As `table.column`. */
export function structuredColumnsOf(version: number): Set<string> {
  return new Set(structuredSince.slice(0, version).flatMap((lines) => lines.join(' ').split(' ')));
}
