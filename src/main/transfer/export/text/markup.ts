import { joined, plainText } from '@shared/journal/description';
import { formatList } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';
import type { Block, Moment, Note, Person, Timeline } from '../chronicle/blocks';
import { chronicleText } from '../chronicle/words';

/** What differs between Markdown and Discord's cousin of it. */
export interface Dialect {
  /** Defuses whatever could be read as markup anywhere in a line. */
  escape(text: string): string;
  deepestHeading: number;
  /** Ends a line without ending its paragraph. */
  lineBreak: string;
  note(note: Note): string;
}

/** Defuses what is markup only at the start of a line: lists, quotes, rules, tables and underlines. */
export function escapeStart(line: string): string {
  return line.replace(/^(?:[-+=>]|:(?=-))/, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

/** Sets blocks as text that reads well raw. */
export class Markup {
  readonly #dialect: Dialect;
  readonly #lang: Lang;
  readonly #t;

  constructor(dialect: Dialect, lang: Lang) {
    this.#dialect = dialect;
    this.#lang = lang;
    this.#t = chronicleText[lang];
  }

  /** Without a line break at its end. */
  block(block: Block): string {
    switch (block.type) {
      case 'cover': {
        const names = block.party.map(({ name }) => name);
        const party = names.length > 0 && this.#t.with(formatList(names, this.#lang));
        const byline = joined([block.kicker, block.byline, block.edition]);
        return paragraphs(this.#heading(1, block.title), this.#italic(byline), party && this.#line(party));
      }
      case 'timeline':
        return this.#timeline(block);
      case 'heading': {
        const title = joined([block.secret && this.#t.gmOnly, block.kicker, block.title]);
        return paragraphs(this.#heading(block.level, title), block.byline && this.#italic(block.byline));
      }
      case 'passage':
        return this.#aside(block.label, this.#prose(block.text), block.secret);
      case 'note':
        // Quoted, so that its own headings and fences end with it.
        return this.#aside(block.title, this.#dialect.note(block), block.secret, true);
      case 'list': {
        const items = block.items.map(
          ({ text, detail, secret }) =>
            `- ${joined([this.#mark(secret), this.#line(joined([text, detail]))])}`,
        );
        return paragraphs(this.#bold(block.label), items.join('\n'));
      }
      case 'cast':
        return paragraphs(...block.people.map((person) => this.#person(person)));
      case 'entry':
        return this.entry(block);
    }
  }

  entry(moment: Pick<Moment, 'description' | 'level' | 'secret' | 'starred' | 'struck'>): string {
    const { description, level, secret, starred, struck } = moment;
    const { style, title, figure, verdict, detail } = description;
    const star = starred ? '★ ' : '';
    if (level) return this.#heading(level, star + joined([secret && this.#t.gmOnly, plainText(title)]));
    if (style === 'story') {
      const story = star + this.#prose(plainText(title));
      return secret ? this.#aside('', story, true) : story;
    }
    const said = title
      .map((span) => (typeof span === 'string' ? this.#inline(span) : this.#bold(span.name)))
      .join('');
    const outcome = joined([
      figure && /\d/.test(figure) && this.#bold(figure),
      verdict && this.#inline(verdict),
      detail && this.#italic(detail),
    ]);
    const line = escapeStart(said.trim()) + (outcome && ` — ${outcome}`);
    return `- ${star}${joined([this.#mark(secret), struck ? `~~${line}~~ (${this.#t.replaced})` : line])}`;
  }

  #timeline({ title, stops }: Timeline): string {
    const lines = stops.flatMap(({ world, byline, sessions }) => [
      `- ${this.#bold(world)} · ${this.#inline(byline)}`,
      ...sessions.map((session) => `  - ${this.#t.session(session.number)} · ${this.#inline(session.title)}`),
    ]);
    return paragraphs(this.#heading(2, title), lines.join('\n'));
  }

  #person({ name, role, description, secrets, notes }: Person): string {
    const { lineBreak } = this.#dialect;
    const head = joined([this.#bold(name), role && this.#italic(role)]);
    const hidden = secrets.map(({ label, text }) => this.#prose(label + this.#t.colon + text));
    return paragraphs(
      description ? head + lineBreak + this.#prose(description) : head,
      hidden.length > 0 && this.#aside('', hidden.join(lineBreak), true),
      ...notes.map((note) => this.block(note)),
    );
  }

  /** `body` is already markup. What is secret is set apart as a quotation. */
  #aside(label: string, body: string, secret: boolean, quoted = secret): string {
    const head = joined([secret && this.#t.gmOnly, label]);
    const text = paragraphs(head && this.#bold(head), body);
    return quoted ? text.replace(/^/gm, '> ') : text;
  }

  #heading(level: number, title: string): string {
    if (level > this.#dialect.deepestHeading) return this.#bold(title);
    return `${'#'.repeat(level)} ${this.#inline(title)}`;
  }

  #mark(secret: boolean): string {
    return secret ? this.#bold(this.#t.gmOnly) : '';
  }

  #bold(text: string): string {
    return text.trim() && `**${this.#inline(text.trim())}**`;
  }

  #italic(text: string): string {
    return text.trim() && `*${this.#inline(text.trim())}*`;
  }

  #inline(text: string): string {
    return this.#dialect.escape(text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' '));
  }

  #line(text: string): string {
    return escapeStart(this.#inline(text).trim());
  }

  /** Keeps the writer's paragraphs and line breaks. */
  #prose(text: string): string {
    const lines = (paragraph: string): string =>
      paragraph
        .split(/\r?\n/)
        .map((line) => this.#line(line))
        .join(this.#dialect.lineBreak);
    return paragraphs(
      ...text
        .trim()
        .split(/\n\s*\n/)
        .map(lines),
    );
  }
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function isEvent(block: Block | undefined): boolean {
  return block?.type === 'entry' && block.description.style === 'event';
}
