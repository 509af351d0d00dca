import { attitudes, type Attitude } from '@shared/campaign/characters';
import { rosterKinds, type RosterKind } from '@shared/campaign/roster';
import { screen } from '../../app/screen.svelte';
import { rosterText } from '../words';
import { sheetText } from './words';

export interface Option<Value> {
  value: Value;
  label: string;
}

export function kindOptions(): Option<RosterKind>[] {
  return rosterKinds.map((value) => ({ value, label: rosterText[screen.lang].kinds[value] }));
}

export function attitudeOptions(): Option<Attitude>[] {
  return attitudes.map((value) => ({ value, label: rosterText[screen.lang].attitudes[value] || '–' }));
}

export function worldOptions(worlds: { id: number; name: string }[] = []): Option<number | null>[] {
  return [
    { value: null, label: sheetText[screen.lang].travels },
    ...worlds.map(({ id, name }) => ({ value: id, label: name })),
  ];
}
