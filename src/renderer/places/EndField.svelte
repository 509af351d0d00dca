<script lang="ts">
  import type { End } from '@shared/campaign/places';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Picker from './Picker.svelte';
  import { placesText } from './words';

  interface Props {
    label: string;
    /** Whose own things are suggested first. */
    worldId: number | undefined;
    end: End | undefined;
    onpick: () => void;
  }

  let { label, worldId, end = $bindable(), onpick }: Props = $props();

  let typed = $state('');
  let input = $state<HTMLInputElement>();

  const found = live('relations.suggestEnds', () => (typed.trim() && !end ? { typed, worldId } : null));
  const sorts = $derived({ ...kindText[screen.lang].kinds, ...placesText[screen.lang].kinds });
  const suggestions = $derived(
    (found.current ?? []).map(({ kind, id, name, sort }) => ({
      label: name,
      hint: sorts[sort],
      pick() {
        [end, typed] = [{ kind, id }, name];
        onpick();
      },
    })),
  );

  export function focus(): void {
    input?.focus();
  }

  export function clear(): void {
    [end, typed] = [undefined, ''];
  }
</script>

<Picker {label} {suggestions} bind:typed bind:input oninput={() => (end = undefined)} />
