import mammoth from 'mammoth';
import { importLimits } from '@shared/files/imports';
import { markdownWriter } from '@shared/markdown/from-html';
import { refuse } from '@shared/problems';
import { listZip } from './zip';

export interface WordDocument {
  text: string;
  /** By the names that the text gives them. */
  pictures: Map<string, Uint8Array>;
}

const turndown = markdownWriter();

turndown.addRule('picture', {
  filter: 'img',
  replacement: (_, picture) => `![[${picture.getAttribute('src') ?? ''}]]`,
});
const footnote = /^#?(foot|end)note-(\d+)$/;
turndown.addRule('footnote', {
  filter: (node) => node.nodeName === 'LI' && footnote.test(node.id),
  replacement: (content, item) =>
    `${item.id.replace(footnote, '[^$1$2]')}: ${content.trim().replace(/\s*\n\s*/g, ' ')}\n`,
});
// The way to a footnote and back, or to a bookmark.
turndown.addRule('anchor', {
  filter: (node) => node.nodeName === 'A' && Boolean(node.getAttribute('href')?.startsWith('#')),
  replacement: (content, link) => {
    const address = link.getAttribute('href') ?? '';
    if (footnote.test(address)) return address.replace(footnote, '[^$1$2]');
    return content === '↑' ? '' : content;
  },
});

const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  'highlight => mark',
];

/** Its pictures are named after `title`. */
export async function readWord(bytes: Uint8Array, title: string): Promise<WordDocument> {
  const pictures = new Map<string, Uint8Array>();
  let count = 0;
  const convertImage = mammoth.images.imgElement(async (picture) => {
    const src = `${title.replace(/[#^[\]|]/g, ' ')} ${++count}.${picture.contentType.replace(/^.*[/-]/, '')}`;
    pictures.set(src, await picture.readAsBuffer());
    return { src };
  });
  try {
    const size = listZip(bytes).reduce((sum, file) => sum + file.size, 0);
    if (size > importLimits.unzippedMegabytes * 2 ** 20) refuse('vault.badWord');
    const options = { convertImage, styleMap, externalFileAccess: false };
    const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, options);
    // Links that were typed in Word as in Obsidian are meant as links.
    const text = turndown.turndown(value).replace(/\\\[\\\[(.+?)\\\]\\\]/g, '[[$1]]');
    return { text, pictures };
  } catch {
    return refuse('vault.badWord');
  }
}
