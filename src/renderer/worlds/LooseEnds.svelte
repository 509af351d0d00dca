<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { converted, slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import SavedCheck from '../ui/saved/SavedCheck.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Part from './Part.svelte';
  import { worldsText } from './words';

  let { stayId }: { stayId: number } = $props();

  const t = $derived(worldsText[screen.lang]);
  const looseEnds = live('looseEnd.list', () => ({ stayId }));
  const fresh = $state({ text: '', secret: false });
  const submission = new Submission();
  let field = $state<HTMLInputElement>();

  /** For a form that holds this one, before it closes. False if what was typed is refused. */
  export async function addTyped(): Promise<boolean> {
    if (fresh.text.trim()) await add(null);
    return !fresh.text.trim();
  }

  async function add(event: Event | null): Promise<void> {
    if ((await submission.send(event, 'looseEnd.add', { stayId, ...fresh })).ok) fresh.text = '';
  }

  async function remove(id: number): Promise<void> {
    await deleteAndSay('looseEnd.delete', { id });
    field?.focus();
  }
</script>

<Part title={t.looseEnds}>
  <ul>
    {#each looseEnds.current ?? [] as { id, text, secret, tiedIn } (id)}
      <li class={['row', { secret, tied: tiedIn }]}>
        <SavedCheck
          aria-label={t.tied(text)}
          title={t.tied(text)}
          checked={tiedIn !== null}
          to={converted(slot('looseEnd.update', { id }, 'tiedIn'), (tied: boolean) => (tied ? stayId : null))}
        />
        <div class="stack grow">
          <SavedText
            multiline
            class="story in-place"
            aria-label={t.looseEnd}
            value={text}
            to={slot('looseEnd.update', { id }, 'text')}
          />
        </div>
        <IconButton
          icon={EyeOff}
          class="hides"
          label={t.gmOnly}
          aria-pressed={secret}
          onclick={() => act('looseEnd.update', { id, secret: !secret })}
        />
        <IconButton icon={X} label={t.remove(text)} onclick={() => remove(id)} />
      </li>
    {/each}
  </ul>
  <form class="row" onsubmit={add}>
    <input
      class="grow"
      bind:this={field}
      bind:value={fresh.text}
      aria-label={t.addLooseEnd}
      placeholder={t.looseEndHint}
    />
    <IconButton
      icon={EyeOff}
      class="hides"
      label={t.gmOnly}
      aria-pressed={fresh.secret}
      onclick={() => (fresh.secret = !fresh.secret)}
    />
    <IconButton icon={Plus} type="submit" label={t.add} />
  </form>
  <ProblemText problem={submission.problem} />
</Part>

<style>
  ul:not(:has(li)) {
    display: none;
  }

  li,
  form {
    gap: 4px;
  }

  .tied :global(textarea) {
    text-decoration: line-through;
  }
</style>
