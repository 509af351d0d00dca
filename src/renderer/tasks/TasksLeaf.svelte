<script lang="ts">
  import Leaf from '../ui/Leaf.svelte';
</script>

<Leaf title="Tasks"><p></p></Leaf>
