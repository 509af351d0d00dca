import type { Label } from '@shared/language/lang';
import { cardTitles, decks, ruleActionText } from '@shared/messages/rule-titles';
import { gameNames } from '@shared/rules/games';
import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { route } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';

export function openCard(id?: string): Promise<void> {
  return openDialog(import('./CardDialog.svelte'), { first: id });
}

export function actions(): Action[] {
  const { lang } = screen;
  const t = ruleActionText[lang];
  const cards = decks.flatMap((deck) =>
    Object.entries<Label>(cardTitles[deck]).map(([key, title]) => ({
      id: `rules.card.${deck}.${key}`,
      label: t.card(deck === 'table' ? title[lang] : `${title[lang]} (${gameNames[deck]})`),
      run: () => openCard(`${deck}.${key}`),
    })),
  );
  return [
    { id: 'rules.lookUp', label: t.lookUp, keys: ['l'], run: () => openCard() },
    { id: 'rules.edit', label: t.edit, run: () => route.go('rules', 'house') },
    {
      id: 'rules.save',
      label: t.save,
      run: async () => (await import('../house-rules/editing')).saveRules(),
    },
    {
      id: 'rules.load',
      label: t.load,
      run: async () => (await import('../house-rules/editing')).chooseRules(),
    },
    ...cards,
  ].map((action) => ({ ...action, group: t.group }));
}
