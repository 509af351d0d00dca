import { sides, type Footing } from '@shared/campaign/fights';
import type { Input } from '@main/api';
import type { CombatantView } from '@main/campaign/fights/view';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { deleteAndSay } from '../app/deleting';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { ask } from '../prompts/prompt.svelte';
import { openSheet } from '../roster/commands';
import { offersIn } from './offer';
import type { Selection } from './selection.svelte';
import { fightText } from './words';

async function keepAsTemplate(id: number): Promise<void> {
  const reply = await act('combatant.keepAsTemplate', { id });
  if (reply.ok) notify(fightText[screen.lang].keptAsTemplate(reply.value.name));
}

/** Also the lines of the chosen combatant's menu. */
export function combatantActions(selection: Selection, order: CombatantView[]): Action[] {
  const { onCombatant, combatant: t, sides: sideNames } = fightText[screen.lang];
  const { chosen, cursor } = selection;
  const offer = offersIn(onCombatant);
  const ids = chosen.map(({ id }) => id);
  const subjects = chosen.map(({ character }) => character);
  const update = (patch: Omit<Input<'combatant.update'>, 'ids'>) => () =>
    act('combatant.update', { ids, ...patch });
  const toggle = (footing: Footing): (() => unknown) =>
    update({ footing: chosen.every((one) => one.footing === footing) ? 'ready' : footing });
  const move = (by: number) => () => {
    if (!cursor) return undefined;
    selection.point(cursor.id);
    return act('combatant.move', { id: cursor.id, place: Math.max(0, order.indexOf(cursor) + by) });
  };
  const extra = cursor?.character.kind === 'extra';
  return [
    offer('damage', t.damage, 'd', () => ask('damage', subjects)),
    offer('heal', t.heal, 'h', () => ask('heal', subjects)),
    offer('state', t.state, 's', () => ask('state', subjects)),
    offer('hide', t.hide, 'x', update({ hidden: !chosen.every(({ hidden }) => hidden) })),
    offer('surprised', t.surprised, 'u', toggle('surprised')),
    offer('fled', t.fled, 'f', toggle('fled')),
    offer('surrendered', t.surrendered, 'y', toggle('surrendered')),
    ...sides.map((side) =>
      offer(`side.${side}`, t.side(sideNames[side]), [], update({ side }), cursor?.side !== side),
    ),
    offer('reroll', t.initiative, [], () => cursor && act('combatant.initiative', { id: cursor.id })),
    offer('up', t.up, 'alt+ArrowUp', move(-1)),
    offer('down', t.down, 'alt+ArrowDown', move(1)),
    offer('mark', t.mark, ' ', () => cursor && selection.toggleMark(cursor.id)),
    offer('rename', t.rename, 'F2', () => cursor && ask('rename', [cursor.character])),
    offer('sheet', t.sheet, 'shift+e', () => cursor && openSheet(cursor.character.id)),
    offer('template', t.template, [], () => cursor && keepAsTemplate(cursor.id), extra),
    offer('remove', t.remove, ['Delete', 'mod+Backspace'], () => deleteAndSay('combatant.remove', { ids })),
  ].map((action) => (cursor ? action : { ...action, disabled: true }));
}

export function cursorActions(selection: Selection): Action[] {
  const { onCombatant, combatant: t } = fightText[screen.lang];
  const offer = offersIn(onCombatant);
  const manned = selection.cursor !== undefined;
  return [
    offer('previous', t.previous, 'ArrowUp', () => selection.moveBy(-1), manned),
    offer('following', t.following, 'ArrowDown', () => selection.moveBy(1), manned),
    offer('unmark', t.unmark, 'Escape', () => selection.point(null, []), manned),
  ];
}
