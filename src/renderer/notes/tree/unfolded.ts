import { SvelteSet } from 'svelte/reactivity';
import { drafts } from '../../app/drafts/drafts';

let kept = { opening: drafts.opening, ids: new SvelteSet<number>() };

/** The notes whose own notes are in view. They stay so while the campaign is open. */
export function unfoldedNotes(): Set<number> {
  if (kept.opening !== drafts.opening) kept = { opening: drafts.opening, ids: new SvelteSet() };
  return kept.ids;
}
