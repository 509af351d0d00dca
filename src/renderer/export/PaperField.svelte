<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { choices } from './choices.svelte';
  import { exportText } from './words';
</script>

<Segmented
  label={exportText[screen.lang].paper}
  bind:value={choices.paper}
  options={[
    { value: 'A4', label: 'A4' },
    { value: 'Letter', label: 'Letter' },
  ]}
/>
