import { expect, test } from 'vitest';
import type { Suggestion } from '@shared/campaign/forecast';
import { wordSuggestion } from './words';

test('two changes to the same foes name them once', () => {
  const said = (second: string, lang: 'en' | 'fr') => {
    const tweaks = [
      { lever: 'count', by: 1, combatantIds: [1], who: ['Guard'] },
      { lever: 'health', by: 2, combatantIds: [1], who: [second] },
    ];
    return wordSuggestion({ tweaks } as Suggestion, false, lang).replace(/\s/g, ' ');
  };
  expect(said('Guard', 'en')).toBe('Guard: 1 more, +2 health');
  expect(said('Guard', 'fr')).toBe('Guard : 1 de plus, +2 en santé');
  expect(said('Rat', 'en')).toBe('Guard: 1 more. Rat: +2 health');
});
