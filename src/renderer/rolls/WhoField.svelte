<script lang="ts">
  import type { TestRequest } from '@shared/rules/test-request';
  import type { Value } from '@main/api';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import { rollPanelText } from './words';

  interface Props {
    label: string;
    request: TestRequest;
    roster: Value<'roster.atHand'>;
  }

  let { label, request = $bindable(), roster }: Props = $props();

  // A sheet can be rolled from another world's page.
  const elsewhere = $derived(request.characterId && !roster.some(({ id }) => id === request.characterId));

  function choose(id: number | ''): void {
    request.characterId = id || undefined;
    request.base = id ? undefined : 50;
    request.boneFrom = request.luck = undefined;
  }
</script>

<Field {label} grow>
  <select bind:value={() => request.characterId ?? '', choose}>
    <option value="">{rollPanelText[screen.lang].noSheet}</option>
    {#if elsewhere}<option value={request.characterId}>…</option>{/if}
    {#each roster as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</Field>
