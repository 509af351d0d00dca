<script lang="ts">
  import { routeTo } from '@shared/campaign/kinds';
  import { settled } from '../app/bridge.svelte';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { openPlace } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import Option from '../ui/Option.svelte';
  import { showToPlayers } from './show';
  import { displayText } from './words';

  interface Props {
    /** It takes the focus each time that this goes up. */
    searches: number;
    /** Escape, with nothing left to clear. */
    onclose: () => void;
  }

  let { searches, onclose }: Props = $props();

  const t = $derived(displayText[screen.lang]);
  const listId = $props.id();

  let field: HTMLInputElement;
  let typed = $state('');
  let index = $state(0);

  const suggested = live('display.suggestions', () => (typed.trim() ? { typed } : null));
  const links = $derived(suggested.current ?? []);

  $effect(() => {
    if (searches > 0) field.focus();
  });

  function choose(link?: (typeof links)[number]): void {
    typed = '';
    releaseFocus();
    // Its name says too little of what a picture would give away.
    if (link?.kind === 'picture') openPlace(routeTo(link.kind, link.id, null));
    else if (link) void showToPlayers({ kind: link.kind, id: link.id });
  }

  function leave(): void {
    if (!typed) onclose();
    choose();
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: links.length - 1 }[event.key];
    if (move !== undefined) index = (index + move) % links.length || 0;
    else if (event.key === 'Escape') leave();
    // Never the answer to an earlier letter: what the players have seen cannot be taken back.
    else if (event.key === 'Enter') void settled().then(() => links[index] && choose(links[index]));
    else return;
    event.preventDefault();
  }
</script>

<input
  bind:this={field}
  bind:value={typed}
  role="combobox"
  autocomplete="off"
  maxlength="40"
  aria-label={t.show}
  aria-expanded={links.length > 0}
  aria-controls={listId}
  aria-activedescendant={links[index] && `${listId}-${index}`}
  placeholder={t.showHint}
  oninput={() => (index = 0)}
  {onkeydown}
/>
<div id={listId} role="listbox" aria-label={t.show} hidden={links.length === 0}>
  {#each links as link, at (`${link.kind} ${link.id}`)}
    <Option id="{listId}-{at}" selected={at === index} onclick={() => choose(link)}>
      <span class={['grow clip', { secret: link.secret }]}>{link.name}</span>
      <span class={['small', link.secret ? 'secret' : 'dim']}>
        {link.secret ? t.secret : kindText[screen.lang].kinds[link.kind]}
      </span>
    </Option>
  {/each}
</div>
{#if suggested.current?.length === 0}<p class="small dim">{t.noMatch}</p>{/if}

<style>
  input {
    flex: none;
    text-overflow: ellipsis;
  }
</style>
