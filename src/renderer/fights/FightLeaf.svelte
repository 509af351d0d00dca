<script lang="ts">
  import Leaf from '../ui/Leaf.svelte';
</script>

<Leaf title="Fight"><p></p></Leaf>
