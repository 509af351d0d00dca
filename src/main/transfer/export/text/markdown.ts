import type { Lang } from '@shared/language/lang';
import { tagStart } from '@main/campaign/notes/markdown/text';
import { escapeOutsideCode } from '@main/campaign/notes/outside-code';
import type { Block, Writer } from '../chronicle/blocks';
import { isEvent, Markup, type Dialect } from './markup';

// CommonMark's marks, then Obsidian's: maths, tags, block ids, highlights and comments.
const marks = /[\\`*_[\]<~|$#^]|&(?=#?\w+;)|=(?==)|(?<==)=|%(?=%)|(?<=%)%/g;

/** A note keeps its own Markdown, less what Paravent does not obey either: pictures, embeds, odd links. */
const outreach = /(?<=!)\[|(?<=\])\((?!https?:|mailto:)|(?<=\]):(?! *https?:)|%(?=%)|(?<=%)%/g;

/** Tags again, since an escape can move the edges of the code that held one. */
const unwanted = new RegExp(`${outreach.source}|${tagStart.source}`, 'gi');

const markdown: Dialect = {
  escape: (text) => text.replace(marks, '\\$&'),
  deepestHeading: 6,
  lineBreak: '  \n',
  note: (note) =>
    escapeOutsideCode(note.markdown, unwanted, (found) => (found === '<' ? '&lt;' : `\\${found}`)),
};

export function markdownWriter(lang: Lang): Writer {
  const markup = new Markup(markdown, lang);
  let previous: Block | undefined;
  return {
    write: (blocks) =>
      blocks
        .map((block) => {
          const gap = !previous || (isEvent(previous) && isEvent(block)) ? '' : '\n';
          previous = block;
          return `${gap}${markup.block(block)}\n`;
        })
        .join(''),
    frame: () => ['', ''],
  };
}
