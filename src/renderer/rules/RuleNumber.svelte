<script lang="ts">
  import type { Problem } from '@shared/problems';
  import type { RulePath } from '@shared/rule-sections';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { editRule } from './editing';

  interface Props {
    label: string;
    path: RulePath;
    value: number;
    signed?: boolean;
    step?: number;
  }

  let { label, path, value, signed, step }: Props = $props();

  let typed = $derived<number | undefined>(value);
  let problem = $state.raw<Problem | null>(null);

  // A refused number gives way to the one in force, so that the field never shows a rule that is not applied.
  async function onchange(): Promise<void> {
    const reply = await editRule(path, typed ?? null);
    problem = reply.ok ? null : reply.problem;
    if (problem) typed = value;
  }
</script>

<NumberInput
  aria-label={label}
  bind:value={typed}
  {signed}
  {step}
  {onchange}
  oninput={() => (problem = null)}
/>
<ProblemText {problem} />
