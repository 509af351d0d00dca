<script lang="ts">
  import Check from '~icons/check.svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import Plus from '~icons/plus.svelte';
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import { sayRolled } from '../app/say-rolled';
  import { screen } from '../app/screen.svelte';
  import { offerLine } from '../prompts/prompt.svelte';
  import { openOracle } from '../random-tables/actions';
  import IconButton from '../ui/IconButton.svelte';
  import { openKnown } from './actions';
  import LineForm from './LineForm.svelte';
  import Secrets from './Secrets.svelte';
  import { plansText } from './words';

  /** What any scene may call for: the secrets, the loose ends and the random tables. */
  let { evening }: { evening: Value<'plan.table'> } = $props();

  const t = $derived(plansText[screen.lang]);
  const { plan, stayId, looseEnds, tables } = $derived(evening);

  let adding = $state<'secret' | 'looseEnd'>();

  async function roll(
    { name, noteId, line, version }: (typeof tables)[number],
    realDice: boolean,
  ): Promise<void> {
    if (realDice) return offerLine(`table ${name} = `);
    const reply = await act('note.rollTable', { noteId, line, version });
    if (reply.ok) sayRolled(reply.value);
  }
</script>

{#snippet heading(title: string, add: string, what: typeof adding)}
  <div class="row heading">
    <h3 class="eyebrow grow">{title}</h3>
    <IconButton icon={Plus} label={add} onclick={() => (adding = what)} />
  </div>
{/snippet}

<div class="at-hand">
  {#if plan}
    <div role="group" aria-label={t.toReveal}>
      {@render heading(`${t.toReveal} · ${plan.secretsLeft}`, t.addSecret, 'secret')}
      {#if plan.secretsHtml}<Secrets {plan} />{/if}
      {#if adding === 'secret'}
        <LineForm
          label={t.secret}
          hint={t.secretHint}
          send={(form, text) =>
            form.send(null, 'plan.addSecret', { noteId: plan.noteId, text, lang: screen.lang })}
          onclose={() => (adding = undefined)}
        />
      {/if}
      <button type="button" class="known small dim" onclick={openKnown}>{t.known}</button>
    </div>
  {/if}
  <div role="group" aria-label={t.looseEnds}>
    {@render heading(t.looseEnds, t.addLooseEnd, 'looseEnd')}
    <ul>
      {#each looseEnds as { id, text, secret } (id)}
        <li class={['row', { secret }]}>
          <span class="grow">
            {#if secret}<EyeOff size={12} label={t.gmOnly} />{/if}
            {text}
          </span>
          <IconButton
            icon={Check}
            label={t.tie(text)}
            onclick={() => act('looseEnd.update', { id, tiedIn: stayId })}
          />
        </li>
      {/each}
    </ul>
    {#if adding === 'looseEnd'}
      <LineForm
        label={t.addLooseEnd}
        hint={t.looseEndHint}
        send={(form, text, chosen) =>
          form.send(null, 'looseEnd.add', { stayId, text, secret: chosen === 'secret' })}
        onclose={() => (adding = undefined)}
      >
        <button type="submit" class="button">{t.add}</button>
        <button type="submit" class="button secret" value="secret"><EyeOff size={14} />{t.gmOnly}</button>
      </LineForm>
    {/if}
    {#if !plan}<button type="button" class="known small dim" onclick={openKnown}>{t.known}</button>{/if}
  </div>
  <div role="group" aria-label={t.tables}>
    <h3 class="eyebrow row heading">{t.tables}</h3>
    <div class="row wrap tables">
      {#each tables as table (`${table.noteId} ${table.line}`)}
        <button
          type="button"
          class="button"
          title="{table.name}. {t.rollTable}"
          onclick={(event) => roll(table, event.shiftKey)}
        >
          <span class="clip">{table.name}</span><span class="small dim">{table.die}</span>
        </button>
      {/each}
      <button type="button" class="button" onclick={openOracle}>{t.oracle}</button>
    </div>
  </div>
</div>

<style>
  .at-hand {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 180px), 1fr));
    align-content: start;
    gap: 6px 20px;
  }

  .heading {
    min-height: 24px;
  }

  .at-hand :global(.icon) {
    width: 24px;
    min-height: 24px;
  }

  li {
    align-items: flex-start;
    gap: 2px;
    overflow-wrap: anywhere;
  }

  li > span {
    padding-block: 2px;
  }

  li:not(:hover, :focus-within) :global(.icon) {
    opacity: 0.45;
  }

  .known {
    min-height: 24px;
    text-decoration: underline dotted;
  }

  .tables {
    gap: 4px;
  }

  .tables button {
    max-width: 100%;
  }
</style>
