import type { Framing, PublicPin } from '@shared/campaign/pictures';
import type { Session } from '@shared/campaign/sessions';
import { onOneLine } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { noteHtml } from '../notes/markdown/html';
import { picturesDrawnIn } from '../notes/markdown/pictures';
import { notes } from '../notes/notes';
import { library, pinsOn } from '../pictures/library';
import { characters } from '../roster/characters';
import { sessions } from '../sessions/sessions';
import { whatPlayersKnow } from '../visibility/known';
import { publicPins } from '../visibility/pins';
import { worlds } from '../worlds/worlds';
import type { Shown, Subject } from './shown';

/** The public side of something that the GM shows. */
export interface Handout {
  kind: Subject['kind'];
  title: string;
  subtitle: string;
  picture: string | null;
  /** Plain, but for a note: that is HTML with none of the writer's own tags. */
  text: string;
  /** These three are a picture's alone. */
  pins?: PublicPin[];
  framing?: Framing | null;
  beside?: boolean;
}

const bare = { title: '', subtitle: '', picture: null, text: '' };

export function recapOf(session: Session | undefined): Handout | null {
  return session?.recap ? { ...bare, kind: 'session', title: session.title, text: session.recap } : null;
}

/** Null once it is deleted, or for a whole note, made GM-only. */
export function publicSideOf(db: Db, { kind, id, passage }: Subject): Handout | null {
  switch (kind) {
    case 'character': {
      const who = characters.find(db, 'id = ?', id);
      if (!who) return null;
      return { kind, title: who.name, subtitle: who.role, picture: who.portrait, text: who.description };
    }
    case 'world': {
      const world = worlds.find(db, 'id = ?', id);
      if (!world) return null;
      return { kind, title: world.name, subtitle: world.genre, picture: world.picture, text: world.premise };
    }
    case 'note': {
      const note = notes.find(db, 'id = ?', id);
      if (note && passage) return { ...bare, kind, text: noteHtml(db, { id, text: passage }, 'players') };
      return note?.secret === false
        ? { ...bare, kind, title: note.title, text: noteHtml(db, note, 'players') }
        : null;
    }
    case 'picture': {
      const picture = library.find(db, 'id = ?', id)?.hash;
      return picture ? { ...bare, kind, picture, pins: publicPins(db, pinsOn(db, id)) } : null;
    }
    case 'known': {
      const known = whatPlayersKnow(db).filter(({ worldId }) => worldId === id);
      const lines = known.map(({ text }) => onOneLine(text));
      return known[0] ? { ...bare, kind, subtitle: known[0].world, text: lines.join('\n') } : null;
    }
    case 'session':
      return recapOf(sessions.find(db, 'id = ?', id));
  }
}

export function handoutOf(db: Db, { subject, picture, framing, beside }: Shown): Handout | null {
  if (picture) return { ...bare, kind: 'picture', picture, beside };
  const handout = subject && publicSideOf(db, subject);
  return handout?.kind === 'picture' ? { ...handout, framing, beside } : handout;
}

/** Its own, and those drawn in its text. */
export function picturesInHandout({ kind, picture, text }: Handout): string[] {
  return [...(picture ? [picture] : []), ...(kind === 'note' ? picturesDrawnIn(text) : [])];
}
