import type { Value } from '@main/api';
import { live } from '../app/live.svelte';
import { phones } from '../app/phones.svelte';

/** Whom the GM can write to: those whose phone is here come first. */
export function liveParty(): () => Value<'roster.atHand'> {
  const roster = live('roster.atHand');
  const party = $derived(
    (roster.current ?? [])
      .filter(({ kind }) => kind === 'player')
      .sort((a, b) => Number(phones.has(b.id)) - Number(phones.has(a.id))),
  );
  return () => party;
}
