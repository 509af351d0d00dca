import { html as escaping } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';

/** Markup that is known to be safe. Anything else that `html` is given is text. */
export type Html = HtmlEscapedString;

type Part = Html | string | number | false | null | undefined | Part[];

/** Hono's template, less the indentation of our source. No part is a promise, so neither is the result. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  const unindented = strings.map((text) => text.replace(/\n */g, '\n'));
  return escaping(Object.assign(unindented, { raw: strings.raw }), ...parts) as Html;
}
