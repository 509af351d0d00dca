import { z } from 'zod';
import type { Stay, World } from '@shared/campaign/worlds';
import { longText } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import type { WorldSkill } from '@shared/rules/house-rules';
import { dayOf, plannedEndOf } from '@main/rules/calendar';
import { leaveAsksBehind } from '../asks/asks';
import { leaveFightsBehind } from '../fights/ending';
import { levelOf } from '../ledger/skills';
import type { Context } from '../operation';
import { characters } from '../roster/characters';
import { outsidePlay, record } from '../sessions/record';
import { sessionUnderWay } from '../sessions/sessions';
import { destination, stayDay, worldFor } from '../stays/operations';
import { refileSessions } from '../stays/sessions';
import { stampPassports, travellersOf } from '../stays/travellers';
import { leaveTasksBehind } from '../tasks/lifecycle';
import { stays } from '../worlds/worlds';
import type { Crossing } from './lines';
import { changes, crossingTo, dayOfHop, partyPassage, passagesOf, type Passage } from './plan';

export const hopInput = z.object({
  ...destination.shape,
  ...changes.shape,
  /** Left out, what was already written stays. */
  epilogue: longText.optional(),
  hopDay: stayDay.optional(),
  leaveFights: z.boolean().default(true),
  leaveTasks: z.boolean().default(true),
});

function apply(context: Context, lines: Passage['departure']): void {
  for (const { effects, fate } of lines) effects[fate]?.(outsidePlay(context));
}

function skillsCarried({ db, ownSkills }: Crossing, to: World): WorldSkill[] {
  const present = characters.where(db, 'worldId IS NULL OR worldId = ?', to.id);
  const foreign = ownSkills.filter((skill) => !to.skills.some(({ id }) => id === skill.id));
  return foreign.filter(({ id }) => present.some((character) => levelOf(character, id) > 0));
}

export function hop(context: Context, input: z.infer<typeof hopInput>): Stay {
  const { db, now } = context;
  const to = worldFor(db, input);
  const crossing = crossingTo(db, to);
  const { stay, from } = crossing;
  const day = input.hopDay ?? dayOfHop(context);
  if (day < stay.firstDay) inField('hopDay', () => refuse('stay.backwards'));
  if (day > dayOf(now) && day > stay.firstDay) inField('hopDay', () => refuse('stay.future'));
  const passages = passagesOf(crossing, input);
  const party = partyPassage(crossing, input);

  stampPassports(
    db,
    stay.id,
    travellersOf(db, stay).map(({ id }) => id),
  );
  for (const { character, travels, departure } of passages) {
    apply(context, departure);
    characters.update(db, character.id, { worldId: travels ? null : from.id });
  }
  apply(context, party.departure);
  if (input.leaveFights) leaveFightsBehind(outsidePlay(context));
  if (input.leaveTasks) leaveTasksBehind(context);
  leaveAsksBehind(db);
  // The last line of the stay that it ends. Between two sessions it belongs to neither: the stays tell of it.
  if (sessionUnderWay(context))
    record(context, { about: 'world', kind: 'hop', from: from.name, to: to.name });
  stays.update(db, stay.id, { lastDay: day, epilogue: input.epilogue });

  const carriedSkills = skillsCarried(crossing, to);
  const next = stays.insert(db, {
    worldId: to.id,
    firstDay: day,
    plannedEnd: plannedEndOf(day),
    carriedSkills,
  });
  refileSessions(db);
  for (const { arrival } of [...passages, party]) apply(context, arrival);
  stampPassports(
    db,
    next.id,
    passages.filter(({ travels }) => travels).map(({ character }) => character.id),
  );
  context.step.subject = to.name;
  return next;
}
