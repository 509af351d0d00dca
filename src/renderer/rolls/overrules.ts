import { remarkableVerdicts, rollWords } from '@shared/messages/rolls';
import type { TestRoll } from '@shared/rules/rolls';
import { act } from '../app/call';
import { screen } from '../app/screen.svelte';
import { sayChange } from './corrected';

/** The verdicts that the GM may put in place of a roll's own, best first. */
export function overrules(id: number, { kind }: TestRoll): { label: string; run: () => unknown }[] {
  const words = rollWords[screen.lang];
  const [best, worst] = remarkableVerdicts[kind];
  const choices: [label: string, success: boolean, remarkable: boolean][] = [
    [words[best], true, true],
    [words.success, true, false],
    [words.failure, false, false],
    [words[worst], false, true],
  ];
  return choices.map(([label, success, remarkable]) => ({
    label,
    run: () => act('roll.overrule', { id, success, remarkable }).then(sayChange),
  }));
}
