import { largestPictureInMegabytes } from '@shared/campaign/pictures';
import { act } from '../call';
import { notifyProblem } from '../notices.svelte';
import { base64Of } from './pick';

const storedAsTheyAre = /^image\/(png|jpeg|webp|gif)$/;
/** In pixels: twice the width of a 4K screen. */
const longestSide = 8192;
const largestFileInMegabytes = 100;

export function isPicture({ type }: Pick<File, 'type'>): boolean {
  return type.startsWith('image/');
}

function scaledDown(image: ImageBitmap, size: number): Promise<Blob> {
  const scale = Math.min(1, size / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext('2d');
  if (pen) pen.imageSmoothingQuality = 'high';
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.86 });
}

async function toStore(file: File, size?: number): Promise<Blob> {
  // Even for one that is kept whole: a damaged file is better refused now than found blank at the table.
  const image = await createImageBitmap(file);
  const whole = !size && storedAsTheyAre.test(file.type) && file.size <= largestPictureInMegabytes * 2 ** 20;
  const kept = whole ? file : await scaledDown(image, size ?? longestSide);
  image.close();
  return kept;
}

/**
 * Gives its hash, or null once the GM has been told why not. `size` is the longest side to keep, in pixels. Without one,
 * the file is stored untouched, unless it is too heavy or in another format.
 */
export async function storePictureFile(file: File, size?: number): Promise<string | null> {
  if (file.size > largestFileInMegabytes * 2 ** 20) {
    notifyProblem({ code: 'picture.tooBig', details: { limit: largestFileInMegabytes } });
    return null;
  }
  const kept = await toStore(file, size).catch(() => null);
  if (!kept) notifyProblem({ code: 'picture.unreadable' });
  const added = kept && (await act('picture.add', { base64: await base64Of(kept) }));
  return added?.ok ? added.value : null;
}

/** The pictures that are dropped or pasted. None if something else has taken them; else the event goes no further. */
export function picturesOf(event: DragEvent | ClipboardEvent): File[] {
  const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (!data || event.defaultPrevented || (event.type === 'paste' && data.types.includes('text/plain')))
    return [];
  const files = [...data.files].filter(isPicture);
  if (files.length === 0) return [];
  event.preventDefault();
  event.stopPropagation();
  return files;
}
