/** What an `@` in a note can lead to. These names are written in the GM's notes, so none ever changes. */
export const linkKinds = ['character', 'world', 'note', 'fight', 'task', 'picture'] as const;
export type LinkKind = (typeof linkKinds)[number];

/** What a link, a pin or a relation leads to. */
export interface Target {
  kind: LinkKind;
  id: number;
}

/** `character:7`, as in a link. */
export function addressOf({ kind, id }: { kind: Kind; id: number }): string {
  return `${kind}:${id}`;
}

/** What a search can find, beside the journal. */
export type Kind = LinkKind | 'stay' | 'loose_end' | 'session';

/** `within` is the stay or the session that a thing is read in, if it has no page of its own. */
const places: Record<Kind, (id: number, within: number | null) => string> = {
  character: (id) => `characters/${id}`,
  world: (id) => `worlds/${id}`,
  note: (id) => `notes/${id}`,
  fight: (_, stayId) => (stayId ? `worlds/stay/${stayId}` : 'table'),
  task: (_, sessionId) => (sessionId ? `sessions/${sessionId}` : 'table'),
  picture: (id) => `pictures/${id}`,
  stay: (id) => `worlds/stay/${id}`,
  loose_end: (_, stayId) => `worlds/stay/${String(stayId)}`,
  session: (id) => `sessions/${id}`,
};

/** The renderer's route to a thing. It is here because answers carry it: a hit's `place`, a link's `href`. */
export function routeTo(kind: Kind, id: number, within: number | null): string {
  return places[kind](id, within);
}
