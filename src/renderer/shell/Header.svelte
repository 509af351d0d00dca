<script lang="ts">
  import ChevronDown from '~icons/chevron-down.svelte';
  import { shellText } from '@shared/messages/shell';
  import { allActions, menuParts, runAction } from '../app/actions.svelte';
  import { closeLookup } from '../app/lookup.svelte';
  import { hrefOf, pages, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import DisplayButton from '../display/DisplayButton.svelte';
  import WorldClock from '../hop/WorldClock.svelte';
  import SessionClock from '../sessions/SessionClock.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import TimeOfDay from '../world-time/TimeOfDay.svelte';
  import UndoButtons from './UndoButtons.svelte';

  const t = $derived(shellText[screen.lang]);

  function menuItems(): MenuItem[] {
    return menuParts.flatMap((group) =>
      allActions()
        .filter(({ inMenu, disabled }) => inMenu === group && !disabled)
        .map((action) => ({ ...action, group, run: () => runAction(action) })),
    );
  }
</script>

<header class="row">
  <h1 class="visually-hidden">{screen.setting.name}</h1>
  <Menu label={`Paravent: ${t.campaignMenu}`} class="button quiet" items={menuItems}>
    <span class="brand">Paravent</span><ChevronDown size={14} />
  </Menu>
  <nav class="row" aria-label={t.navigation}>
    {#each pages as page (page)}
      <a href={hrefOf(page)} aria-current={page === route.page ? 'page' : undefined} onclick={closeLookup}>
        {t.pages[page]}
      </a>
    {/each}
  </nav>
  <span class="grow"></span>
  <WorldClock />
  <TimeOfDay />
  <SessionClock />
  <UndoButtons />
  <DisplayButton />
</header>

<style>
  header {
    height: 52px;
    gap: clamp(5px, 2vw - 16px, 12px);
  }

  .brand {
    color: var(--gold);
    font: 600 1.375rem var(--serif);
  }

  nav {
    flex: none;
    gap: 0;
  }

  a {
    padding: 6px clamp(6px, 0.7vw, 12px);
    border-radius: var(--radius);
    color: var(--dim);
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  a[aria-current] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  /* The world's name needs the room. */
  @media (width < 1200px) {
    .brand {
      font-size: 1.125rem;
    }

    a {
      font-size: 0.8125rem;
    }
  }
</style>
