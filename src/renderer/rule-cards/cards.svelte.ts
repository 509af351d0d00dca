import { findCards, ruleCards, type RuleCard } from '@shared/rule-cards';
import { live } from '../app/live.svelte';
import { screen } from '../app/screen.svelte';

/** The cards that match a search, kept in step with the house rules. Undefined until they are ready. */
export function liveCards(search: () => string): { readonly current: RuleCard[] | undefined } {
  const figures = live('rules.figures');
  const all = $derived(
    figures.current && ruleCards(screen.setting.rules, figures.current, screen.setting.game),
  );
  const found = $derived(all && findCards(all, search(), screen.lang));
  return {
    get current() {
      return found;
    },
  };
}
