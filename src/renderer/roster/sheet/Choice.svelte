<script lang="ts" generics="Value extends string | number | null">
  import type { Attempt } from '@shared/problems';
  import { notifyProblem } from '../../app/notices.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    save: (value: Value) => Promise<Attempt<unknown>>;
  }

  // A list whose choice is saved as it is made.
  let { label, value, options, save }: Props = $props();

  async function choose(chosen: Value): Promise<void> {
    const reply = await save(chosen);
    if (!reply.ok) notifyProblem(reply.problem);
  }
</script>

<select aria-label={label} bind:value={() => value, choose}>
  {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
</select>
