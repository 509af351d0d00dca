<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import { worldsText } from '@shared/messages/worlds';
  import { act, call } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedText from '../ui/SavedText.svelte';
  import Part from './Part.svelte';

  let { stayId }: { stayId: number } = $props();

  const t = $derived(worldsText[screen.lang]);
  const looseEnds = live('looseEnd.list', () => ({ stayId }));
  const fresh = $state({ text: '', secret: false });
  let field = $state<HTMLInputElement>();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if ((await act('looseEnd.add', { stayId, ...fresh })).ok) fresh.text = '';
  }

  async function remove(id: number): Promise<void> {
    await act('looseEnd.delete', { id });
    field?.focus();
  }
</script>

<Part title={t.looseEnds}>
  <ul>
    {#each looseEnds.current ?? [] as { id, text, secret, tiedIn } (id)}
      <li class={['row', { secret, tied: tiedIn }]}>
        <input
          type="checkbox"
          aria-label={t.tied(text)}
          title={t.tied(text)}
          checked={tiedIn !== null}
          onchange={() => act('looseEnd.update', { id, tiedIn: tiedIn ? null : stayId })}
        />
        <div class="stack grow">
          <SavedText
            multiline
            class="story in-place"
            aria-label={t.looseEnd}
            value={text}
            save={(typed) => call('looseEnd.update', { id, text: typed })}
          />
        </div>
        <IconButton
          icon={EyeOff}
          class="hides"
          label={t.gmOnly}
          aria-pressed={secret}
          onclick={() => act('looseEnd.update', { id, secret: !secret })}
        />
        <IconButton icon={X} label={t.remove(text)} onclick={() => remove(id)} />
      </li>
    {/each}
  </ul>
  <form class="row" onsubmit={add}>
    <input
      class="grow"
      bind:this={field}
      bind:value={fresh.text}
      aria-label={t.addLooseEnd}
      placeholder={t.looseEndHint}
    />
    <IconButton
      icon={EyeOff}
      class="hides"
      label={t.gmOnly}
      aria-pressed={fresh.secret}
      onclick={() => (fresh.secret = !fresh.secret)}
    />
    <IconButton icon={Plus} type="submit" label={t.add} />
  </form>
</Part>

<style>
  ul:not(:has(li)) {
    display: none;
  }

  li,
  form {
    gap: 4px;
  }

  .tied :global(textarea) {
    text-decoration: line-through;
  }
</style>
