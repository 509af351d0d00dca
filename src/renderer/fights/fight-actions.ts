import type { Fight } from '@shared/campaign/fights';
import { joined } from '@shared/journal/description';
import type { FightView } from '@main/campaign/fights/view';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { deleteAndSay } from '../app/deleting';
import { notify } from '../app/notices.svelte';
import { phones } from '../app/phones.svelte';
import { screen } from '../app/screen.svelte';
import { forecastLabels, openForecast } from '../forecast/open';
import { ask } from '../prompts/prompt.svelte';
import { focusAwaitedInitiative } from '../ui/focus';
import { offersIn } from './offer';
import { fightText } from './words';

export async function rollInitiative(who: 'npcs' | 'everyone', again = false): Promise<void> {
  if ((await act('fight.rollInitiative', { who, again, askPhones: phones.present.length > 0 })).ok)
    focusAwaitedInitiative();
}

/** Any step can be skipped, but an attack left once it has succeeded is more likely a slip. */
async function leaveTurn(
  view: FightView | null | undefined,
  by: 'fight.advance' | 'fight.end',
): Promise<void> {
  const { stage, blow } = view?.exchange ?? {};
  const left = stage === 'violence' ? 'damage' : stage;
  if (!(await act(by, {})).ok || blow || (left !== 'defence' && left !== 'damage')) return;
  const t = fightText[screen.lang].dropped;
  notify(`${t[left]} ${by === 'fight.end' ? t.undo : t.back}`);
}

export function advance(view: FightView | null | undefined): Promise<void> {
  return leaveTurn(view, 'fight.advance');
}

export function endFight(view: FightView | null | undefined): Promise<void> {
  return leaveTurn(view, 'fight.end');
}

export function nameOfFight({ name, status, round }: Fight): string {
  const t = fightText[screen.lang];
  return joined([name || t.title, status === 'paused' ? t.paused(round) : t.prepared.toLowerCase()]);
}

/** Also the lines of the fight's menu. */
export function manageActions(view: FightView | null | undefined, aside: Fight[]): Action[] {
  const { title, actions: t } = fightText[screen.lang];
  const offer = offersIn(title);
  const fight = view?.fight;
  const started = fight?.status === 'running';
  return [
    offer('add', t.add, 'a', () => ask('arrival')),
    offer('addParty', t.addParty, 'shift+a', () => act('fight.addParty', {})),
    offer('initiativeAgain', t.initiativeAgain, [], () => rollInitiative('npcs', true), started),
    offer(
      'mode',
      fight?.orderOnly ? t.fullRules : t.orderOnly,
      [],
      () => act('fight.setOrderOnly', { orderOnly: !fight?.orderOnly }),
      Boolean(fight),
    ),
    offer(
      'forecast',
      forecastLabels.open[screen.lang],
      'shift+f',
      () => fight && openForecast({ fightId: fight.id }),
      Boolean(fight),
    ),
    offer('create', t.create, [], () => act('fight.create', {})),
    offer('setAside', t.setAside, [], () => act('fight.setAside', {}), Boolean(fight)),
    ...aside.map((other) =>
      offer(`show.${other.id}`, t.show(nameOfFight(other)), [], () => act('fight.show', other)),
    ),
    offer(
      'delete',
      t.delete,
      [],
      () => fight && deleteAndSay('fight.delete', fight),
      fight?.status === 'prepared',
    ),
    offer('end', t.end, 'shift+n', () => endFight(view), started),
    offer('rest', t.rest, [], () => act('party.rest', {})),
  ];
}

export function turnActions(view: FightView | null | undefined): Action[] {
  const { title, actions: t } = fightText[screen.lang];
  const offer = offersIn(title);
  const manned = Boolean(view?.order.length);
  const declaring = view?.fight.phase === 'declare';
  // During an attack, Enter is the attack's.
  const next = view?.exchange ? 'n' : ['n', 'Enter'];
  return [
    offer('next', t.next, next, () => advance(view), manned),
    offer('back', t.back, 'b', () => act('fight.back', {}), Boolean(view?.canGoBack)),
    offer('initiative', t.initiative, 'i', () => rollInitiative('npcs'), manned),
    offer('initiativeAll', t.initiativeAll, 'shift+i', () => rollInitiative('everyone'), manned),
    offer('declareNpcs', t.declareNpcs, 'p', () => act('sum.declareAll', { who: 'npcs' }), declaring),
    offer('declareAll', t.declareAll, 'shift+p', () => act('sum.declareAll', { who: 'everyone' }), declaring),
  ];
}
