import { attitudes, type Attitude } from '@shared/characters';
import { rosterText } from '@shared/messages/roster';
import { sheetText } from '@shared/messages/sheet';
import { rosterKinds, type RosterKind } from '@shared/roster';
import { screen } from '../../app/screen.svelte';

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
