<script lang="ts">
  import { shellText } from '@shared/messages/shell';
  import { allActions, type Action } from '../app/actions.svelte';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { keyName } from '../app/keys';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { onclose }: DialogProps = $props();

  /** A key may mean something else on another page; the sheet gives what it does here. */
  function taken(keys: string[]): boolean {
    return allActions().some((other) => other.page === route.page && other.keys?.[0] === keys[0]);
  }

  /** The sheet is taller than a small window: the fight's keys come first, then this page's others. */
  function rank({ id, page }: Action): number {
    return page !== route.page ? 2 : id.startsWith('fight.') ? 0 : 1;
  }

  const groups = Map.groupBy(
    allActions()
      .filter(({ keys, page }) => keys?.length && !(page && page !== route.page && taken(keys)))
      .sort((a, b) => rank(a) - rank(b)),
    ({ group }) => group,
  );
</script>

<Dialog title={shellText[screen.lang].keys} width="80rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
  <div class="columns" tabindex="0" data-autofocus>
    {#each groups as [group, actions] (group)}
      <section>
        <h3 class="eyebrow">{group}</h3>
        <dl>
          {#each actions as { id, label, keys = [] } (id)}
            <div class="row">
              <dt class="grow">{label}</dt>
              <dd>
                <kbd>{keyName(keys[0] ?? '', screen.lang)}{keys.length > 5 ? `…${keys.at(-1)}` : ''}</kbd>
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 16rem;
    column-gap: 28px;
    outline: 0;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  .row {
    padding: 2px 0;
    font-size: 0.8125rem;
  }

  kbd {
    padding: 1px 6px;
    border: 1px solid var(--edge);
    border-radius: 4px;
    white-space: nowrap;
  }
</style>
