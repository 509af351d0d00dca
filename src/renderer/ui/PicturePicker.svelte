<script lang="ts">
  import ImagePlus from '~icons/image-plus.svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import { whileBusy } from '../app/bridge.svelte';
  import { pickFile } from '../app/files/pick';
  import { picturesOf, storePictureFile } from '../app/files/pictures';
  import { pictureUrl, screen } from '../app/screen.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    hash: string | null;
    /** The longest side that is kept, in pixels. Left out, the picture keeps its own. */
    size?: number;
    width: string;
    height: string;
    onchange: (hash: string | null) => unknown;
  }

  let { label, hash, size, width, height, onchange }: Props = $props();

  const t = $derived(shellText[screen.lang]);

  async function take(file: File): Promise<void> {
    const stored = await storePictureFile(file, size);
    if (stored) await onchange(stored);
  }

  async function choose(): Promise<void> {
    const file = await pickFile('image/*');
    if (file) await whileBusy(take(file));
  }

  function receive(event: DragEvent | ClipboardEvent): void {
    const [file] = picturesOf(event);
    if (file) void whileBusy(take(file));
  }
</script>

<svelte:document onpaste={receive} />

<div style:width style:height>
  <button
    type="button"
    class="well small dim"
    aria-label={label}
    title={t.pictureHint}
    onclick={choose}
    ondragover={(event) => event.preventDefault()}
    ondrop={receive}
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
    object-fit: var(--fit, cover);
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
