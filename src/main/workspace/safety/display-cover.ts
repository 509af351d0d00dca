import { isDeepStrictEqual } from 'node:util';
import { attempt, problemOf } from '@shared/problems';
import { commit, dispatch, realChance, type Done } from '@main/campaign/dispatch';
import { handoutOf, type Handout } from '@main/campaign/display/handout';
import { displayOperations } from '@main/campaign/display/operations';
import { changeShown, unstoredBlanks, whatIsShown } from '@main/campaign/display/shown';
import type { Command } from '@main/campaign/operation';
import type { CampaignFile } from '@main/storage/campaign-file';
import { concerns } from '@main/storage/file-problems';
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

const blanking = displayOperations['display.blank'];

/** As `dispatch`, but that blanking works whatever befalls the file. It is stored once it can be. */
export function runCommand(workspace: Workspace, command: Command, input: unknown): Done {
  const { openCampaign, surroundings } = workspace;
  // First, or it would hide what this command shows.
  openCampaign.storeBlank();
  try {
    return dispatch(openCampaign.file, surroundings.chance, command, input);
  } catch (error) {
    const problem = problemOf(error);
    if (command !== blanking || !concerns(problem, openCampaign.path)) throw error;
    openCampaign.failed(problem);
    const { db } = openCampaign.file;
    if (blanking.input.parse(input).blank) unstoredBlanks.add(db);
    else if (!unstoredBlanks.delete(db) || whatIsShown(db).blank) throw error;
    return { value: null, parts: ['display'] };
  }
}
