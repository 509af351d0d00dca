import { joined, plainText } from '@shared/journal/description';
import { describeRoll, type RollFacts } from '@shared/journal/rolls';
import { notices } from './notices.svelte';
import { screen } from './screen.svelte';

/** For a roll made where the GM is not looking at the journal. */
export function sayRolled(facts: RollFacts): void {
  const { figure, title, verdict } = describeRoll(facts, screen.lang);
  notices.show({ text: joined([figure, verdict, plainText(title)]), undoable: true });
}
