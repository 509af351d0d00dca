import {
  rosterKinds,
  strengthNames,
  strengths,
  type RosterKind,
  type Strength,
} from '@shared/campaign/roster';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import type { Page } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';
import { rosterText } from './words';

/** The key improvises at the strength that was last chosen. */
let lastStrength = $state<Strength>('ordinary');

const keys: Record<RosterKind, string[]> = { npc: ['c'], player: ['shift+c'], template: [] };

/** The ways to add someone, which the Table and the Characters page both offer. */
export function addingActions(
  page: Page,
  askName: (kind: RosterKind) => void,
  onadd: (id: number) => void,
): Action[] {
  const t = rosterText[screen.lang];

  async function improvise(strength: Strength): Promise<void> {
    lastStrength = strength;
    const made = await act('character.improvise', { strength, lang: screen.lang });
    if (made.ok) onadd(made.value.id);
  }

  function added(id: number, strength: Strength): void {
    lastStrength = strength;
    onadd(id);
  }

  return [
    ...rosterKinds.map((kind) => ({
      id: `${page}.create.${kind}`,
      label: t.create[kind],
      keys: keys[kind],
      run: () => askName(kind),
    })),
    ...strengths.map((strength) => ({
      id: `${page}.improvise.${strength}`,
      label: t.improviseAt(strengthNames[strength][screen.lang]),
      keys: strength === lastStrength ? ['g'] : [],
      run: () => improvise(strength),
    })),
    {
      id: `${page}.improviseRole`,
      label: `${t.improviseRole}…`,
      keys: ['shift+g'],
      run: () => openDialog(import('./RoleDialog.svelte'), { usual: lastStrength, onadd: added }),
    },
  ].map((action) => ({ ...action, page, group: t.title }));
}
