<script lang="ts">
  import ImagePlus from '~icons/image-plus.svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { whileBusy } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import { base64Of, pickFile } from '../app/files/pick';
  import { notifyProblem } from '../app/notices.svelte';
  import { pictureUrl, screen } from '../app/screen.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    hash: string | null;
    /** The longest side that is kept, in pixels. */
    size: number;
    width: string;
    height: string;
    onchange: (hash: string | null) => unknown;
  }

  let { label, hash, size, width, height, onchange }: Props = $props();

  const t = $derived(shellText[screen.lang]);
  const largestInMegabytes = 20;

  async function scaledDown(file: File): Promise<Blob> {
    const image = await createImageBitmap(file);
    const scale = Math.min(1, size / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const pen = canvas.getContext('2d');
    if (pen) pen.imageSmoothingQuality = 'high';
    pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob({ type: 'image/webp', quality: 0.86 });
  }

  async function take(file: File): Promise<void> {
    if (file.size > largestInMegabytes * 2 ** 20) {
      notifyProblem({ code: 'picture.tooBig', details: { limit: largestInMegabytes } });
      return;
    }
    const small = await scaledDown(file).catch(() => null);
    if (!small) notifyProblem({ code: 'picture.unreadable' });
    const added = small && (await act('picture.add', { base64: await base64Of(small) }));
    if (added?.ok) await onchange(added.value);
  }

  async function choose(): Promise<void> {
    const file = await pickFile('image/*');
    if (file) await whileBusy(take(file));
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (!file || (event.type === 'paste' && data.types.includes('text/plain'))) return;
    event.preventDefault();
    event.stopPropagation();
    void whileBusy(take(file));
  }
</script>

<svelte:document onpaste={(event) => receive(event, event.clipboardData)} />

<div style:width style:height>
  <button
    type="button"
    class="well small dim"
    aria-label={label}
    title={t.pictureHint}
    onclick={choose}
    ondragover={(event) => event.preventDefault()}
    ondrop={(event) => receive(event, event.dataTransfer)}
  >
    {#if hash}<img src={pictureUrl(hash)} alt="" />{:else}<ImagePlus size={20} />{label}{/if}
  </button>
  {#if hash}<IconButton icon={X} label={t.removePicture} onclick={() => onchange(null)} />{/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
  }

  .well {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1px dashed var(--edge);
    text-align: center;
  }

  .well:has(img) {
    border: 0;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: var(--crop, center);
  }

  div > :global(.icon) {
    position: absolute;
    top: 4px;
    right: 4px;
    background: var(--leaf);
  }

  div:not(:hover, :focus-within) > :global(.icon) {
    opacity: 0;
  }
</style>
