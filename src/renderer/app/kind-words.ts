import type { Kind } from '@shared/campaign/kinds';
import type { Lang } from '@shared/language/lang';

export const kindText: Record<Lang, { kinds: Record<Kind, string> }> = {
  en: {
    kinds: {
      character: 'character',
      world: 'world',
      note: 'note',
      fight: 'fight',
      task: 'task',
      picture: 'picture',
      stay: 'epilogue',
      loose_end: 'loose end',
      session: 'session',
    },
  },
  fr: {
    kinds: {
      character: 'personnage',
      world: 'monde',
      note: 'note',
      fight: 'combat',
      task: 'tâche',
      picture: 'image',
      stay: 'épilogue',
      loose_end: 'fil en suspens',
      session: 'séance',
    },
  },
};
