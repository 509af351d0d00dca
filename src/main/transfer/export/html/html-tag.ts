/** Markup that is known to be safe. Anything else that `html` is given is text. */
export interface Html {
  markup: string;
}

type Part = Html | string | number | false | null | undefined | Part[];

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function markupOf(part: Part): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (typeof part === 'object') return part?.markup ?? '';
  return part === false || part === undefined ? '' : String(part).replace(/[&<>"]/g, (c) => entities[c] ?? c);
}

/** A template that escapes by default, so that forgetting to is not possible. Its indentation is dropped. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return {
    markup: strings.map((text, index) => text.replace(/\n */g, '\n') + markupOf(parts[index])).join(''),
  };
}
