import { noInput } from '@shared/inputs';
import { dayOf, daysBetween } from '@main/rules/calendar';
import { query } from '../operation';
import { currentStay, worlds } from './worlds';

export const worldOperations = {
  'world.current': query(noInput, ({ db, now }) => {
    const stay = currentStay(db);
    const daysLeft = stay.plannedEnd ? daysBetween(dayOf(now), stay.plannedEnd) : null;
    return { world: worlds.get(db, stay.worldId), stay, daysLeft };
  }),
};
