<script lang="ts">
  import { phases } from '@shared/campaign/fights';
  import { screen } from '../../app/screen.svelte';
  import { fightText } from '../words';

  let { phase }: { phase: (typeof phases)[number] } = $props();
</script>

<ol class="row small dim">
  {#each phases as each, index (each)}
    <li aria-current={each === phase}>
      {fightText[screen.lang].phases[each]}{index < phases.indexOf(phase) ? ' ✓' : ''}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    gap: 0;
  }

  li {
    padding: 3px 8px;
    border-radius: 99px;
  }

  [aria-current='true'] {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 600;
  }

  @container (width < 620px) {
    [aria-current='false'] {
      display: none;
    }
  }
</style>
