import type { Paper } from '@main/host';
import type { Writer } from '../chronicle/blocks';
import type { Chronicle } from '../chronicle/outline';
import chronicleStyle from './chronicle.css?raw';
import coverStyle from './cover.css?raw';
import { extendedLetters, fontFaces } from './fonts';
import { blockHtml } from './html-blocks';
import { html } from './html-tag';
import printStyle from './print.css?raw';

/** Wherever the page is opened, it runs nothing and fetches nothing. */
const policy = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

/** One page that holds its own fonts and pictures. Without a `paper`, the reader's printer chooses. */
export function htmlWriter(chronicle: Chronicle, title: string, paper?: Paper): Writer {
  let extended = false;
  return {
    write(blocks) {
      const text = blocks.map((block) => `${blockHtml(chronicle, block)}\n`).join('');
      extended ||= extendedLetters.test(text);
      return text;
    },
    frame() {
      const size = paper ? `@page { size: ${paper}; }\n` : '';
      const head = html`<meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content="Paravent" />
        <title>${title}</title>`;
      const style = chronicleStyle + coverStyle + printStyle + size + fontFaces(extended);
      return [
        `<!doctype html>\n<html lang="${chronicle.lang}">\n<head>\n${head}\n<style>\n${style}</style>\n</head>\n<body>\n<main>\n`,
        '<div class="ornament"></div>\n</main>\n</body>\n</html>\n',
      ];
    },
  };
}
