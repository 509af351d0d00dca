import { picturesDrawnIn } from '@main/campaign/notes/markdown/pictures';
import type { Block, Writer } from '../chronicle/blocks';
import type { Chronicle } from '../chronicle/outline';
import { markPicture } from '../html/picture-url';

/** Goes up when a field is removed or changes its meaning. */
const version = 1;

function picturesIn(block: Block): (string | null | undefined)[] {
  if (block.type === 'cover') return [block.picture, ...block.party.map(({ portrait }) => portrait)];
  if (block.type === 'cast')
    return block.people.flatMap(({ portrait, notes }) => [portrait, ...notes.flatMap(picturesIn)]);
  if (block.type === 'note') return picturesDrawnIn(block.html);
  return block.type === 'heading' ? [block.picture] : [];
}

/** The chronicle as data, a block on each line. */
export function jsonWriter({ now, scope, lang, players, storyOnly }: Chronicle): Writer {
  const pictures = new Map<string, string>();
  let comma = '';
  return {
    write: (blocks) =>
      blocks
        .map((block) => {
          for (const hash of picturesIn(block)) if (hash) pictures.set(hash, markPicture(hash));
          const line = `${comma}\n${JSON.stringify(block)}`;
          comma = ',';
          return line;
        })
        .join(''),
    frame() {
      const edition = players ? 'players' : 'gm';
      const about = { format: 'paravent-chronicle', version, exportedAt: now, scope: scope.kind };
      return [
        `${JSON.stringify({ ...about, lang, edition, storyOnly }).slice(0, -1)},\n"blocks":[`,
        `\n],\n"pictures":${JSON.stringify(Object.fromEntries(pictures))}}\n`,
      ];
    },
  };
}
