<script lang="ts">
  import { whileBusy } from '../app/bridge.svelte';
  import { isPicture, picturesOf } from '../app/files/pictures';
  import { isTextField } from '../app/keys';
  import { route } from '../app/route.svelte';

  // Pictures that are dropped or pasted where no field takes them.

  const card = 'article[data-note]';

  /** With other files, they are part of an import. */
  function onlyPictures({ dataTransfer }: DragEvent): boolean {
    return [...(dataTransfer?.files ?? [])].every(isPicture);
  }

  function toNote(event: DragEvent | ClipboardEvent, note: HTMLElement | null | undefined): void {
    if (!note || (event.target as Element).closest('.cm-content')) return;
    const [files, id] = [picturesOf(event), Number(note.dataset.note)];
    if (files.length > 0) void whileBusy(import('./receive').then(({ addToNote }) => addToNote(files, id)));
  }

  function ondropcapture(event: DragEvent): void {
    if (onlyPictures(event)) toNote(event, (event.target as Element).closest<HTMLElement>(card));
  }

  /** The note that has the focus, or else the pointer, or that the page is open on. */
  function onpastecapture(event: ClipboardEvent): void {
    const focused = document.activeElement?.closest<HTMLElement>(card);
    if (!focused && isTextField(event.target)) return;
    const onItsPage = route.page === 'notes' && !document.querySelector(':modal');
    const open = onItsPage ? `, ${card}[data-note="${Number(route.rest[0])}"]` : '';
    toNote(event, focused ?? document.querySelector<HTMLElement>(`${card}:hover${open}`));
  }

  function toLibrary(event: DragEvent | ClipboardEvent): void {
    const files = picturesOf(event);
    if (files.length > 0) void whileBusy(import('./receive').then(({ addAndOpen }) => addAndOpen(files)));
  }

  function onpaste(event: ClipboardEvent): void {
    if (!isTextField(event.target) && !document.querySelector(':modal')) toLibrary(event);
  }
</script>

<!-- A drop is taken before the window would import it, and a paste after a portrait's frame has had its chance. -->
<svelte:document ondrop={(event) => onlyPictures(event) && toLibrary(event)} />
<svelte:window {ondropcapture} {onpastecapture} {onpaste} />
