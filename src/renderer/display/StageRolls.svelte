<script lang="ts">
  import type { Lang } from '@shared/language/lang';
  import type { PlayerView } from '@main/campaign/display/player-view';
  import { stageText } from './words';

  let { rolls, lang }: { rolls: PlayerView['rolls']; lang: Lang } = $props();
</script>

<ol aria-label={stageText[lang].rolls}>
  {#each rolls as roll, index (index)}
    {const { figure, title, verdict, tone, detail } = $derived(roll[lang])}
    {#key roll}
      <li>
        {#if figure}<span class={['figure', tone]}>{figure}</span>{/if}
        <div class="grow">
          <p class="title">
            {#each title as span, at (at)}
              {#if typeof span === 'string'}{span}{:else}<strong>{span.name}</strong>{/if}
            {/each}
          </p>
          {#if verdict}<p class={['verdict', tone]}>{verdict}</p>{/if}
          {#if detail && index === 0}<p class="detail dim">{detail}</p>{/if}
        </div>
      </li>
    {/key}
  {/each}
</ol>

<style>
  /* The latest is lowest, as in the journal. */
  ol {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    gap: 0.22em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.4em 0.7em;
    border-radius: 0.45em;
    background: var(--glass);
    overflow-wrap: anywhere;
  }

  li:first-child {
    padding-block: 0.6em;
    box-shadow: inset 0 0 0 0.05em var(--rule);
    animation: land 0.5s ease-out;
  }

  .figure {
    flex: none;
    min-width: 2.15em;
    font-size: 1.5em;
    line-height: 1;
    text-align: center;
  }

  li:first-child .figure {
    min-width: 1.35em;
    font-size: 2.4em;
  }

  li:not(:first-child) div {
    font-size: 0.82em;
  }

  .title,
  .detail {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .verdict {
    font-weight: 600;
  }

  .detail {
    font-size: 0.75em;
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: 0 0.5em;
    }
  }
</style>
