import type TurndownService from 'turndown';
import { taskListItems } from 'turndown-plugin-gfm';
import { markdownWriter } from '@shared/markdown/from-html';

const turndown: TurndownService = markdownWriter()
  .use(taskListItems)
  // Nothing is fetched, so a picture on the web leaves only its words.
  .addRule('picture', {
    filter: 'img',
    replacement: (_, picture) => turndown.escape(picture.getAttribute('alt') ?? ''),
  })
  .addRule('inner link', {
    filter: (node) => node.matches('a:not([href^="http"], [href^="mailto:"])'),
    replacement: (words) => words,
  });

/** Google Docs says with styles what others say with tags, and wraps it all in a `<b>` that is not bold. */
function tagStyles(body: HTMLElement): void {
  for (const element of body.querySelectorAll<HTMLElement>('b[style], span[style]')) {
    const { fontWeight, fontStyle, textDecoration } = element.style;
    if (element.localName === 'b') {
      if (fontWeight === 'normal') element.replaceWith(...element.childNodes);
      continue;
    }
    const bold =
      /^(bold|[6-9]00)$/.test(fontWeight) && !element.closest('h1, h2, h3, h4, h5, h6, th, b, strong');
    const tags = [bold && 'b', fontStyle === 'italic' && 'i', textDecoration.includes('line-through') && 's'];
    for (const tag of tags.filter((one) => one !== false)) {
      const wrapper = body.ownerDocument.createElement(tag);
      wrapper.append(...element.childNodes);
      element.append(wrapper);
    }
  }
}

/** A Markdown table has no caption, and a list's items need no paragraphs. */
function fitToMarkdown(body: HTMLElement): void {
  for (const unseen of body.querySelectorAll('style, script, colgroup, table:not(:has(tr))')) unseen.remove();
  for (const caption of body.querySelectorAll('caption')) caption.parentElement?.before(caption);
  for (const paragraph of body.querySelectorAll('li > p:only-of-type'))
    paragraph.replaceWith(...paragraph.childNodes);
}

const formatting =
  'h1, h2, h3, h4, h5, h6, b, strong, i, em, s, del, mark, code, a[href], li, table, blockquote';

/** Null when it has no formatting, or comes from a code editor: its plain text may then be Markdown already. */
export function markdownOfHtml(html: string): string | null {
  // A parsed document is inert: it runs no script, and loads nothing.
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  if (body.querySelector(':scope > div[style*="white-space: pre;"]')) return null;
  tagStyles(body);
  if (!body.querySelector(formatting)) return null;
  fitToMarkdown(body);
  return turndown.turndown(body).replace(/^(\s*(?:-|\d+\.)) {2,3}(?=\S)/gm, '$1 ');
}
