<script lang="ts">
  import Trash from '~icons/trash.svelte';
  import Unlink from '~icons/unlink.svelte';
  import type { PinView } from '@main/campaign/library/pins';
  import { settled } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import { converted, slot } from '../app/drafts/slots';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { followLink } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Combobox from '../ui/Combobox.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { libraryText } from './words';

  /** `onleave` gives the focus back to the pin. */
  let { pin, onleave, ondelete }: { pin: PinView; onleave: () => void; ondelete: () => void } = $props();

  const t = $derived(libraryText[screen.lang]);
  const id = $derived(pin.id);

  let typed = $state('');
  let highlighted = $state(0);

  const links = live('notes.suggestLinks', () => (typed.trim() ? { typed } : null));
  const suggestions = $derived(
    (links.current ?? []).map((link) => ({
      label: link.name,
      hint: kindText[screen.lang].kinds[link.kind],
      pick() {
        typed = '';
        onleave();
        return act('pin.update', { id, link: { kind: link.kind, id: link.id } });
      },
    })),
  );

  function onkeydown(event: KeyboardEvent): void {
    const inText = event.target instanceof HTMLInputElement;
    if (event.key !== 'Escape' && !(event.key === 'Enter' && inText)) return;
    event.preventDefault();
    if (event.key === 'Enter' && typed) void settled().then(() => suggestions[highlighted]?.pick());
    else onleave();
  }
</script>

<div class="fields stack" role="presentation" {onkeydown}>
  <div class="row">
    <SavedText
      class="grow"
      aria-label={t.label}
      placeholder={pin.target?.name || t.label}
      value={pin.label}
      to={slot('pin.update', { id }, 'label')}
    />
    <IconButton icon={Trash} label={t.deletePin} onclick={ondelete} />
  </div>
  <div class="row link">
    {#if pin.link}
      {#if pin.target}
        <a
          class="grow clip"
          href="#/{pin.target.place}"
          onclick={(event) => followLink(event, event.currentTarget)}
        >
          @{pin.target.name}
        </a>
      {:else}
        <p class="grow small dim">{t.linkGone}</p>
      {/if}
      <IconButton icon={Unlink} label={t.unlink} onclick={() => act('pin.update', { id, link: null })} />
    {:else}
      <Combobox
        class="grow"
        label={t.link}
        placeholder={t.link}
        {suggestions}
        bind:value={typed}
        bind:highlighted
        oninput={() => (highlighted = 0)}
      />
    {/if}
  </div>
  <SavedCheck
    label={t.public}
    checked={!pin.secret}
    to={converted(slot('pin.update', { id }, 'secret'), (seen: boolean) => !seen)}
  />
  {#if !pin.secret && pin.words}
    <p class={['small', pin.publicLabel ? 'dim' : 'secret']}>
      {pin.publicLabel ? t.playersRead(pin.publicLabel) : t.playersReadNothing}
    </p>
  {/if}
</div>

<style>
  .fields {
    gap: 4px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .link {
    position: relative;
  }

  .link :global(div.floating[role='listbox']) {
    inset: 100% 0 auto;
    width: auto;
  }

  a {
    color: var(--gold);
  }
</style>
