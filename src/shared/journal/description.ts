export type Tone = 'good' | 'bad';

/** A run of plain text, or a name to set in bold. Never markup. */
export type Span = string | { name: string };

/** An entry in words, for the screen, the player display and every export to set in their own way. */
export interface Description {
  style: 'event' | 'story' | 'heading';
  title: Span[];
  /** The number that stands in the margin. */
  figure?: string;
  verdict?: string;
  tone?: Tone;
  /** The working. */
  detail?: string;
}

export function plainText(title: Span[]): string {
  return title.map((span) => (typeof span === 'string' ? span : span.name)).join('');
}

export function joined(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
