<script lang="ts">
  import { untrack } from 'svelte';
  import type { NoteView } from '@shared/campaign/notes';
  import type { OpenTest } from '@main/campaign/roll-line/written';
  import { whileBusy } from '../../app/bridge.svelte';
  import { act } from '../../app/call';
  import { drafts } from '../../app/drafts/drafts';
  import { slot } from '../../app/drafts/slots';
  import { notify } from '../../app/notices.svelte';
  import { followLink, openPlace } from '../../app/places';
  import { sayRolled } from '../../app/say-rolled';
  import { screen } from '../../app/screen.svelte';
  import { offerLine } from '../../prompts/prompt.svelte';
  import { openWrittenTest } from '../../rolls/panel.svelte';
  import type { MenuItem } from '../../ui/Menu.svelte';
  import Prose from '../../ui/Prose.svelte';
  import { showTagged } from '../filter.svelte';
  import { addControls } from './controls';
  import { lineOf } from './lines';
  import { playingText } from './words';

  interface Props {
    note: Pick<NoteView, 'html' | 'version' | 'secret'>;
    /** Gets the clicks that fall on nothing else. */
    ontext?: (event: MouseEvent) => void;
  }

  /** A note as it reads and plays. */
  let { note, ontext }: Props = $props();

  const t = $derived(playingText[screen.lang]);
  const html = $derived(note.html);

  let body: HTMLElement;
  /** The link with no target whose menu is open. */
  let missing = $state<HTMLElement>();
  let List = $state<typeof import('../../ui/MenuList.svelte').default>();
  let open = $state(false);

  $effect(() => {
    const { lang } = screen;
    return html ? untrack(() => addControls(body, lang)) : undefined;
  });

  async function roll(button: HTMLElement, line: string, realDice: boolean): Promise<void> {
    // An embedded note may be GM-only in a public one.
    const secret = note.secret || button.closest('.gm-only, .embed') !== null;
    if (realDice) return offerLine(`${line}${secret ? ' secret' : ''} = `);
    const reply = await act('bar.run', { line, secret, lang: screen.lang });
    if (reply.ok && reply.value) sayRolled(reply.value);
  }

  /** The box shows what is stored, and nothing else: the click itself is cancelled. */
  async function tick(box: HTMLInputElement): Promise<void> {
    const at = lineOf(box);
    // Sent again later, a refused draft would take the tick back.
    if (drafts.get(slot('note.update', { id: at.noteId }, 'text').key)?.problem) return notify(t.unsaved);
    const boxes = (): HTMLElement[] => [...body.querySelectorAll<HTMLElement>('input[data-line]')];
    const [index, drawnIn] = [boxes().indexOf(box), body];
    const focused = document.activeElement === box;
    const reply = await act('note.tick', { ...at, ticked: !box.defaultChecked, lang: screen.lang });
    if (reply.ok && focused && drawnIn.isConnected) boxes()[index]?.focus({ preventScroll: true });
  }

  async function offerToCreate(link: HTMLElement): Promise<void> {
    List ??= (await whileBusy(import('../../ui/MenuList.svelte'))).default;
    [missing, open] = [link, true];
  }

  async function create(page: 'notes' | 'characters', name: string): Promise<void> {
    const reply = await (page === 'notes'
      ? act('note.create', { title: name })
      : act('character.create', { name }));
    if (reply.ok) openPlace(`${page}/${reply.value.id}`);
  }

  function creations(): MenuItem[] {
    const name = missing?.dataset.create ?? '';
    return [
      { label: t.createNote(name), run: () => create('notes', name) },
      { label: t.createCharacter(name), run: () => create('characters', name) },
    ];
  }

  function onclick(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>('.controls, a, button, input');
    if (!control) return ontext?.(event);
    const { tag, roll: line, test, create: name } = control.dataset;
    if (control instanceof HTMLAnchorElement) followLink(event, control);
    else if (tag) showTagged(tag);
    else if (line) void roll(control, line, event.shiftKey);
    else if (test) openWrittenTest(JSON.parse(test) as OpenTest);
    else if (name) void offerToCreate(control);
    else if (control instanceof HTMLInputElement && control.dataset.line) {
      event.preventDefault();
      void tick(control);
    }
  }
</script>

<div bind:this={body} class="reading" role="presentation" data-version={note.version} {onclick}>
  <Prose {html} />
</div>
{#if List && missing}{#key missing}<List items={creations} trigger={missing} bind:open />{/key}{/if}

<style>
  div {
    min-height: var(--writing-height, 0);
    cursor: text;
  }

  div :global {
    .controls {
      display: flex;
      align-items: center;
      gap: 4px;
      font: var(--text) var(--sans);
      cursor: default;
    }

    .controls + table {
      margin-top: 4px;
    }

    :is(li, .read) > .controls {
      float: right;
      margin: -2px -2px 0 8px;
    }

    .read > .controls + * {
      margin-top: 0;
    }

    li > .controls > .icon {
      width: 24px;
      height: 24px;
      min-height: 0;
    }

    :is(ul, ol):not(:hover, :focus-within) > li > .controls > .icon {
      opacity: 0.5;
    }

    .read {
      display: flow-root;
    }

    .read .controls .button {
      font-style: normal;
    }

    .card {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 4px 10px;
      padding: 5px 6px 5px 10px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--raised);
    }

    .card .controls {
      flex-grow: 1;
      justify-content: flex-end;
      gap: 10px;
    }

    /* A fight's forecast goes under its name and its button. */
    .card:has(> .below > *) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0 10px;

      > .below {
        grid-area: 2 / 1 / auto / -1;
        margin-bottom: -3px;
        container-type: inline-size;

        /* Two lines, kept from the start, so that nothing moves when the figures come. The narrowest cards grow. */
        @container (width < 38rem) {
          > * {
            min-height: calc(2lh + 4px);
            padding-bottom: 3px;
          }
        }
      }
    }

    .card > .below:not(:has(*)) {
      display: none;
    }

    [data-heading] {
      scroll-margin-top: 8px;
    }
  }
</style>
