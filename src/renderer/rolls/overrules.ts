import { rollWords } from '@shared/messages/rolls';
import type { TestRoll } from '@shared/rules/rolls';
import { act } from '../app/call';
import { screen } from '../app/screen.svelte';

/** The verdicts that the GM may put in place of a roll's own, best first. */
export function overrules(id: number, { kind }: TestRoll): { label: string; run: () => unknown }[] {
  const words = rollWords[screen.lang];
  const choices: [label: string, success: boolean, remarkable: boolean][] = [
    [kind === 'sigil' ? words.crucialSuccess : words.exceptional, true, true],
    [words.success, true, false],
    [words.failure, false, false],
    [kind === 'sigil' ? words.crucialFailure : words.critical, false, true],
  ];
  return choices.map(([label, success, remarkable]) => ({
    label,
    run: () => act('roll.overrule', { id, success, remarkable }),
  }));
}
