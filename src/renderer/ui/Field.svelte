<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** For what the players never see. */
    secret?: boolean;
    grow?: boolean;
    children: Snippet;
  }

  let { label, secret = false, grow = false, children }: Props = $props();
</script>

<label class={{ grow }}>
  <span class={['small clip', secret ? 'secret' : 'dim']}>{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
</style>
