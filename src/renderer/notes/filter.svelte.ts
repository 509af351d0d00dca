import { goTo } from '../app/places';
import { route } from '../app/route.svelte';

/** What the Notes page lists. It is emptied as that page is left. */
export const filter = $state({ typed: '', tag: '' });

export function showTagged(tag: string): void {
  Object.assign(filter, { typed: '', tag });
  goTo('notes', ...(route.page === 'notes' ? route.rest : []));
}
