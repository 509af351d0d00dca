import { isDeepStrictEqual } from 'node:util';
import { attempt } from '@shared/problems';
import { commit, realChance } from '@main/campaign/dispatch';
import { handoutOf, type Handout } from '@main/campaign/display/handout';
import { changeShown, whatIsShown } from '@main/campaign/display/shown';
import type { CampaignFile } from '@main/storage/campaign-file';
import type { Workspace } from '../workspace';

// The display is stored in the campaign, so another version of it would bring back what that one was showing.

export interface Seen {
  blank: boolean;
  handout: Handout | null;
}

function seenIn(file: CampaignFile): Seen {
  return file.read(() => {
    const shown = whatIsShown(file.db);
    return { blank: shown.blank, handout: handoutOf(file.db, shown) };
  }).value;
}

/** Of the campaign at `path`. Nothing, if it is not the open one or can no longer tell. */
export function whatPlayersSee(workspace: Workspace, path: string): Seen {
  const { file } = workspace;
  const seen = file?.path === path && workspace.openCampaign.intact ? attempt(() => seenIn(file)) : undefined;
  return seen?.ok ? seen.value : { blank: true, handout: null };
}

/** Has another version show no more than `seen`, before it is taken up. Closes it. */
export function showNoMore(version: CampaignFile, seen: Seen): void {
  try {
    const { blank, handout } = seenIn(version);
    const patch = {
      ...(seen.blank && !blank && { blank: true }),
      ...(handout && !isDeepStrictEqual(handout, seen.handout) && { subject: null, picture: null }),
    };
    if (Object.keys(patch).length > 0) commit(version, realChance, null, ({ db }) => changeShown(db, patch));
  } finally {
    version.close();
  }
}
