<script lang="ts">
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { runActionNamed } from '../app/actions.svelte';
  import { notices } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from './IconButton.svelte';
  import ProblemText from './ProblemText.svelte';

  const notice = $derived(notices.current);
  let focused = $state<Element | null>(null);
</script>

<svelte:document bind:activeElement={focused} />

<div class={['notices', { raised: notice && focused?.matches('[data-command-bar] input') }]} role="status">
  {#if notice}
    <div class="floating row">
      {#if 'text' in notice}<p>{notice.text}</p>{:else}<ProblemText problem={notice.problem} />{/if}
      {#if 'text' in notice && notice.undoable}
        <button type="button" class="button" onclick={() => runActionNamed('undo')}>
          {shellText[screen.lang].undo}
        </button>
      {/if}
      <IconButton icon={X} label={shellText[screen.lang].close} onclick={() => (notices.current = null)} />
    </div>
  {/if}
</div>

<style>
  /* Over the command bar's hint, where it covers no tab, title or button. */
  .notices {
    position: fixed;
    z-index: 30;
    right: 11rem;
    bottom: var(--gap);
    max-width: min(40rem, 60vw);
    overflow-wrap: anywhere;
  }

  .raised {
    bottom: 56px;
  }

  /* A tall dialog has its buttons there. */
  :global(dialog) > .notices {
    inset: 1px auto auto 50%;
    width: max-content;
    translate: -50%;

    /* Thin enough to stay above its title. */
    .floating {
      padding-block: 0;
    }
  }

  /* A dialog draws its own. */
  :global(body > dialog[open]) ~ .notices {
    display: none;
  }

  .floating {
    padding: 5px 6px 5px 14px;
    background: var(--raised);
  }
</style>
