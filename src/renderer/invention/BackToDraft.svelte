<script lang="ts">
  import { live } from '../app/live.svelte';
  import { inventWorld } from './actions';
  import { keptFrom } from './draft';

  /** On the page of a world that is gone. If its keeping was undone, the GM means to go on inventing it. */
  let { worldId }: { worldId: number } = $props();

  const draft = live('invention.get');

  $effect(() => {
    if (draft.current && draft.current.id === keptFrom.get(worldId)) inventWorld();
  });
</script>
