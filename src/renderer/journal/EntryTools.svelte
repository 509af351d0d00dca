<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import Star from '~icons/star.svelte';
  import type { Entry } from '@shared/journal/entry';
  import { formatTime } from '@shared/language/format';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { toggleSecret, toggleStar } from './entry-menu';
  import { journalText } from './words';

  let { entry, items }: { entry: Entry; items: () => MenuItem[] } = $props();

  const t = $derived(journalText[screen.lang]);
</script>

<div class="tools floating row">
  <time class="small dim" datetime={entry.at}>{formatTime(entry.at, screen.lang)}</time>
  <IconButton icon={Star} label={t.star} aria-pressed={entry.starred} onclick={() => toggleStar(entry)} />
  <IconButton
    icon={EyeOff}
    label={t.hide}
    class="hides"
    aria-pressed={entry.secret}
    onclick={() => toggleSecret(entry)}
  />
  <Menu label={t.more} {items} />
</div>

<style>
  .tools {
    position: absolute;
    z-index: 1;
    top: -16px;
    right: 2px;
    gap: 1px;
    border-radius: var(--radius);
    box-shadow: none;
  }

  time {
    padding: 0 4px 0 8px;
  }

  .tools :global(.button) {
    min-height: 24px;
  }

  :global(li:not(:hover, :focus-visible, :has(:focus-visible, [aria-expanded='true']))) > .tools {
    opacity: 0;
    pointer-events: none;
  }
</style>
