import type { Component } from 'svelte';
import { Code, fetchedAhead } from '../app/code.svelte';
import Later from './Later.svelte';

type Fetch<Loaded> = () => Promise<{ default: Loaded }>;

function standIn<Loaded>(code: Code<{ default: Loaded }>): Loaded {
  const component: Component = (internals, given) =>
    Later(internals, { code: code as Code<{ default: Component }>, given });
  return component as Loaded;
}

/** Is used as the component itself, whose script is fetched when it is first drawn. Call it once, in a module. */
export function later<Loaded>(fetch: Fetch<Loaded>): Loaded {
  return standIn(new Code(fetch));
}

/** As `later`, but fetched as soon as the first screen is drawn. */
export function soon<Loaded>(fetch: Fetch<Loaded>): Loaded {
  return standIn(fetchedAhead(fetch));
}
