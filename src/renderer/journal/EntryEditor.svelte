<script lang="ts">
  import type { Entry } from '@shared/journal/entry';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { editableText } from './entry-menu';
  import { journalText } from './words';

  let { entry, ondone }: { entry: Entry; ondone: () => void } = $props();

  const t = $derived(journalText[screen.lang]);
  const isRoll = $derived(entry.facts.kind === 'rolled');

  function edit(holder: HTMLElement): void {
    const field = holder.querySelector('textarea');
    if (!field) return;
    // Once the field has its text.
    queueMicrotask(() => {
      field.focus();
      field.setSelectionRange(field.value.length, field.value.length);
    });
    field.onkeydown = (event) => {
      if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey || event.isComposing)) return;
      event.preventDefault();
      holder.closest('li')?.focus();
    };
  }
</script>

<div class="stack" onfocusout={() => document.hasFocus() && ondone()} {@attach edit}>
  <SavedText
    multiline
    class={entry.facts.kind === 'line' ? 'story' : undefined}
    aria-label={isRoll ? t.purpose : t.text}
    placeholder={isRoll ? t.purpose : t.text}
    value={editableText(entry)}
    to={slot('journal.edit', { id: entry.id }, 'text')}
  />
</div>
