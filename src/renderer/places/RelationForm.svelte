<script lang="ts">
  import { onMount } from 'svelte';
  import type { End } from '@shared/campaign/places';
  import { screen } from '../app/screen.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import EndField from './EndField.svelte';
  import { placesText } from './words';

  interface Props {
    /** Left out, the GM chooses both ends. */
    of?: End;
    worldId?: number;
    onclose: () => void;
  }

  // Written as it is read, with Enter from one part to the next. It stays open for another.
  let { of, worldId, onclose }: Props = $props();

  const t = $derived(placesText[screen.lang]);
  const listId = $props.id();
  const submission = new Submission();

  let from = $state<End>();
  let to = $state<End>();
  let words = $state('');
  let secret = $state(true);
  let incomplete = $state(false);

  let fromField = $state<EndField>();
  let toField: EndField;
  let wordsField: HTMLInputElement;

  const begin = (): void => (fromField ?? wordsField).focus();
  onMount(begin);

  async function add(event?: Event): Promise<void> {
    event?.preventDefault();
    const subject = of ?? from;
    incomplete = !subject || !to;
    if (!subject || !to) return;
    const input = { from: { ...subject }, to: { ...to }, words, secret };
    if (!(await submission.send(null, 'relation.add', input)).ok) return;
    words = '';
    toField.clear();
    fromField?.clear();
    begin();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onclose();
    else if (event.key === 'Enter' && event.target === wordsField && !to) toField.focus();
    else return;
    event.preventDefault();
  }
</script>

<div class="stack" role="presentation" {onkeydown}>
  <form class="row wrap" onsubmit={add}>
    {#if !of}
      <EndField
        bind:this={fromField}
        bind:end={from}
        label={t.from}
        {worldId}
        onpick={() => wordsField.focus()}
      />
    {/if}
    <input
      bind:this={wordsField}
      bind:value={words}
      class="words"
      list={listId}
      aria-label={t.words}
      aria-invalid={submission.blames('words')}
      placeholder={t.wordsHint}
      autocomplete="off"
    />
    <EndField
      bind:this={toField}
      bind:end={to}
      label={t.to}
      {worldId}
      onpick={() => (words.trim() ? add() : wordsField.focus())}
    />
    <label class="row small secret"><input type="checkbox" bind:checked={secret} />{t.gmOnly}</label>
    <button class="button">{t.join}</button>
  </form>
  {#if incomplete}<p class="small bad" role="alert">{t.chooseEnds}</p>{/if}
  <ProblemText problem={submission.problem} />
</div>
<datalist id={listId}>
  {#each t.usualWords as usual (usual)}<option value={usual}></option>{/each}
</datalist>

<style>
  .words {
    flex: 1 1 7rem;
    width: 7rem;
  }

  label {
    gap: 5px;
  }
</style>
