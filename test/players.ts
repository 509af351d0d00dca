import { playerView } from '@main/campaign/display/player-view';
import { draftRecap } from '@main/campaign/sessions/recap';
import { sessions } from '@main/campaign/sessions/sessions';
import { blocksOf } from '@main/transfer/export/chronicle/chronicle';
import { outlineChronicle } from '@main/transfer/export/chronicle/outline';
import type { newTable } from './table';

/** Everything that the players can get: the display, the blocks that every export is written from, and the recap. */
export function allThatPlayersGet({
  file: { db },
  clock,
}: Pick<ReturnType<typeof newTable>, 'file' | 'clock'>) {
  const edition = { scope: { kind: 'campaign' }, lang: 'en', players: true, storyOnly: false } as const;
  const latest = sessions.find(db, 'true ORDER BY id DESC');
  return JSON.stringify({
    display: playerView(db),
    chronicle: [...blocksOf(outlineChronicle({ db, now: clock.now }, edition, true))],
    recap: latest && draftRecap(db, latest, 'en'),
  });
}
