import { mount, unmount, type Component } from 'svelte';
import type { TaskKind } from '@shared/campaign/tasks';
import type { Lang } from '@shared/language/lang';
import QuietForecast from '../../forecast/QuietForecast.svelte';
import TableTools from '../../random-tables/TableTools.svelte';
import CardButton from './CardButton.svelte';
import { lineOf } from './lines';
import ShowPassage from './ShowPassage.svelte';
import ShowPicture from './ShowPicture.svelte';
import { playingText } from './words';

/** A note's HTML has no language, so its controls are added here. Gives the function that takes them out. */
export function addControls(body: HTMLElement, lang: Lang): () => void {
  const t = playingText[lang];
  const added: (() => void)[] = [];
  const each = (selector: string): NodeListOf<HTMLElement> => body.querySelectorAll(selector);

  function add<Props extends object>(
    place: (host: HTMLElement) => void,
    component: Component<Props>,
    props: Props,
  ): void {
    const target = Object.assign(document.createElement('span'), { className: 'controls' });
    place(target);
    const mounted = mount(component, { target, props });
    added.push(() => {
      void unmount(mounted);
      target.remove();
    });
  }

  for (const callout of each('.callout:is(.read, .gm-only):not(:has(> .title))')) {
    const textContent = callout.matches('.read') ? t.readAloud : t.gmOnly;
    const title = Object.assign(document.createElement('p'), { className: 'title', textContent });
    callout.prepend(title);
    added.push(() => title.remove());
  }
  for (const table of each('table[data-die]')) {
    const props = { at: () => lineOf(table), die: table.dataset.die ?? '', list: false };
    add((host) => table.before(host), TableTools, props);
  }
  for (const list of each(':is(ul, ol)[data-line]:has(> li + li)')) {
    const props = { at: () => lineOf(list), die: `d${list.children.length}`, list: true };
    add((host) => list.firstElementChild?.prepend(host), TableTools, props);
  }
  for (const passage of each('blockquote.read:not(.gm-only *)'))
    add((host) => passage.prepend(host), ShowPassage, { at: () => lineOf(passage) });
  for (const card of each('[data-card]')) {
    const { card: kind, id, status = '', kind: taskKind, goal } = card.dataset;
    const terms = taskKind ? { kind: taskKind as TaskKind, goal: Number(goal) } : undefined;
    add((host) => card.append(host), CardButton, {
      kind: kind as 'fight' | 'task',
      id: Number(id),
      status,
      terms,
    });
  }
  for (const card of each('[data-card=fight]:not([data-status=ended], [data-status=leftBehind])')) {
    const place = (host: HTMLElement): void =>
      card.append(Object.assign(host, { className: 'controls below' }));
    add(place, QuietForecast, { fightId: Number(card.dataset.id), asStarted: true });
  }
  for (const card of each('[data-picture]'))
    add((host) => card.append(host), ShowPicture, { id: Number(card.dataset.picture) });

  for (const [name, title] of Object.entries({ roll: t.roll, test: t.test, create: t.missing }))
    for (const button of each(`[data-${name}]`)) button.title = title;
  for (const box of each('input[data-line]')) box.ariaLabel = box.parentElement?.textContent.trim() ?? '';

  return () => added.forEach((remove) => remove());
}
