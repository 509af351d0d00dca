import type { Lang } from '@shared/language/lang';
import type { Block, Writer } from '../chronicle/blocks';
import { isEvent, Markup, type Dialect } from './markup';

// CommonMark's marks, then Obsidian's: maths, tags, block ids, highlights and comments.
const marks = /[\\`*_[\]<~|$#^]|&(?=#?\w+;)|=(?==)|(?<==)=|%(?=%)|(?<=%)%/g;

/** A note keeps its own Markdown, less what Paravent does not obey either: pictures, embeds, odd links. */
const outreach = /(?<=!)\[|(?<=\])\((?!https?:|mailto:)|(?<=\]):(?! *https?:)|%(?=%)|(?<=%)%/g;

const markdown: Dialect = {
  escape: (text) => text.replace(marks, '\\$&'),
  deepestHeading: 6,
  lineBreak: '  \n',
  note: (note) => note.markdown.replace(outreach, '\\$&'),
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
