<script lang="ts">
  import Eye from '~icons/eye.svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import { addressOf } from '@shared/campaign/kinds';
  import type { End } from '@shared/campaign/places';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import RelationForm from './RelationForm.svelte';
  import ThingLink from './ThingLink.svelte';
  import { placesText } from './words';

  interface Props {
    of: End;
    worldId?: number | null;
    /** Not drawn at all while it has none. */
    quiet?: boolean;
  }

  /** What one thing is to others, and they to it. It brings its own heading. */
  let { of, worldId, quiet = false }: Props = $props();

  const t = $derived(placesText[screen.lang]);
  const relations = live('relations.of', () => of);

  let adding = $state(false);
  let opener = $state<HTMLElement>();

  function close(): void {
    adding = false;
    opener?.focus();
  }
</script>

{#if !quiet || relations.current?.length}
  <div class="stack relations" role="group" aria-label={t.relations}>
    <div class="row">
      <span class="grow eyebrow">{t.relations}</span>
      <button
        type="button"
        class="button"
        aria-expanded={adding}
        bind:this={opener}
        onclick={() => (adding = !adding)}
      >
        {t.addRelation}
      </button>
    </div>
    {#each relations.current ?? [] as { id, from, words, to, secret, known } (id)}
      <div class="row">
        <div class="row wrap grow sentence">
          {#snippet end(thing: typeof from)}
            {#if thing.address === addressOf(of)}<span class="dim clip">{thing.name}</span>
            {:else}<ThingLink {thing} />{/if}
          {/snippet}
          {@render end(from)}
          <SavedText
            class={['in-place', { secret }]}
            aria-label={t.words}
            value={words}
            to={slot('relation.update', { id }, 'words')}
          />
          {@render end(to)}
        </div>
        <IconButton
          icon={secret ? EyeOff : Eye}
          class="hides"
          label={secret ? t.makePublic : t.makeSecret}
          data-secret={secret}
          onclick={() => act('relation.update', { id, secret: !secret })}
        />
        <Menu
          label={t.relationMenu(`${from.name} ${words} ${to.name}`)}
          items={() => [
            { label: t.reverse, run: () => act('relation.reverse', { id }) },
            { label: t.delete, group: 'delete', run: () => deleteAndSay('relation.delete', { id }) },
          ]}
        />
      </div>
      {#if !secret && !known}<p class="small dim">{t.notYetKnown}</p>{/if}
    {/each}
    {#if adding}<RelationForm {of} worldId={worldId ?? undefined} onclose={close} />{/if}
  </div>
{/if}

<style>
  .relations,
  .row {
    gap: 2px;
  }

  .sentence :global(input) {
    max-width: 100%;
    min-height: 26px;
    padding: 0 4px;
    font: italic 1rem var(--serif);
    field-sizing: content;
  }

  .relations :global([data-secret='true']) {
    color: var(--violet);
  }
</style>
