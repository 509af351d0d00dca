<script lang="ts">
  import { writeLink, type Link, type Note } from '@shared/campaign/notes';
  import { slot } from '../app/drafts/slots';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Option from '../ui/Option.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { notesText } from './words';

  /** The Markdown of a note, with suggestions under the cursor after an `@`. */
  let { note, onescape }: { note: Note; onescape: () => void } = $props();

  const t = $derived(notesText[screen.lang]);
  const listId = $props.id();

  let field: HTMLTextAreaElement | undefined;
  /** The `@` being typed: the text before it, and the letters after it. */
  let mention = $state<{ before: string; typed: string } | null>(null);
  let index = $state(0);

  const suggested = live('notes.suggestLinks', () => mention && { typed: mention.typed });
  const links = $derived(
    (suggested.current ?? []).filter(({ kind, id }) => kind !== 'note' || id !== note.id),
  );
  const announced = $derived(links[index] ? { 'aria-activedescendant': `${listId}-${index}` } : {});

  function oninput({ target }: Event): void {
    field = target as HTMLTextAreaElement;
    const upToCursor = field.value.slice(0, field.selectionStart);
    const typed = /(?<![\p{L}\p{N}[])@([\p{L}\p{N}][\p{L}\p{N} '’-]{0,40})?$/u.exec(upToCursor)?.[0];
    mention = typed ? { before: upToCursor.slice(0, -typed.length), typed: typed.slice(1) } : null;
    index = 0;
  }

  function insert(link: Link): void {
    if (!field || !mention) return;
    const start = mention.before.length;
    field.setRangeText(writeLink(link), start, start + mention.typed.length + 1, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const chosen = links[index];
    const move = { ArrowDown: 1, ArrowUp: links.length - 1 }[event.key];
    if (event.key === 'Escape') {
      if (chosen) mention = null;
      else onescape();
    } else if (chosen && move !== undefined) index = (index + move) % links.length;
    else if (chosen && ['Enter', 'Tab'].includes(event.key)) insert(chosen);
    else {
      if (/^(Arrow|Home|End)/.test(event.key)) mention = null;
      return;
    }
    event.preventDefault();
  }
</script>

<div class="writing" role="presentation" {oninput} {onkeydown} onfocusout={() => (mention = null)}>
  <SavedText
    multiline
    aria-label={t.text}
    placeholder={t.hint}
    value={note.text}
    to={slot('note.update', { id: note.id }, 'text')}
    {...announced}
  />
  {#if mention && links.length > 0}
    <!-- An unseen copy of the text pushes the list down to the cursor's line. -->
    <div class="overlay">
      <div class="copy" aria-hidden="true">{mention.before}@</div>
      <div class="floating" role="listbox" aria-label={t.suggestions}>
        {#each links as link, at (`${link.kind} ${link.id}`)}
          <Option id="{listId}-{at}" selected={at === index} onclick={() => insert(link)}>
            <span class="grow clip">{link.name}</span><span class="small dim">
              {kindText[screen.lang].kinds[link.kind]}
            </span>
          </Option>
        {/each}
      </div>
    </div>
  {/if}
</div>

<style>
  .writing {
    position: relative;
  }

  .writing :global(textarea),
  .copy {
    display: block;
    width: 100%;
    padding: 4px 9px;
    line-height: 1.5;
    overflow-wrap: anywhere;
  }

  .writing :global(textarea) {
    min-height: var(--writing-height, 4.5rem);
  }

  .overlay {
    position: absolute;
    z-index: 5;
    inset: 0 1px auto;
    pointer-events: none;
  }

  .copy {
    visibility: hidden;
    white-space: pre-wrap;
  }

  .floating {
    width: min(22rem, 100%);
    padding: 4px;
    pointer-events: auto;
  }
</style>
