<script lang="ts">
  import type { Attempt } from '@shared/problems';
  import { notifyProblem } from '../../app/notices.svelte';

  interface Props {
    label: string;
    checked: boolean;
    save: (checked: boolean) => Promise<Attempt<unknown>>;
  }

  let { label, checked, save }: Props = $props();

  async function onchange({ currentTarget: box }: { currentTarget: HTMLInputElement }): Promise<void> {
    const reply = await save(box.checked);
    if (reply.ok) return;
    notifyProblem(reply.problem);
    box.checked = !box.checked;
  }
</script>

<label class="row small"><input type="checkbox" {checked} {onchange} />{label}</label>

<style>
  label {
    gap: 6px;
    min-height: 28px;
  }
</style>
