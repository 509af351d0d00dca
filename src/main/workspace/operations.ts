import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { tactics } from '@shared/campaign/forecast';
import { lang, noInput, rowId } from '@shared/inputs';
import { commit } from '@main/campaign/dispatch';
import { builtInGenres } from '@main/campaign/kits/genres';
import { stockFirstWorld } from '@main/campaign/kits/stock-foes';
import { foundCampaign, newCampaign } from '@main/campaign/worlds/campaign';
import { exampleName, playExample } from '@main/example/example';
import { campaignExtension, createCampaignFile, type CampaignFile } from '@main/storage/campaign-file';
import { onWorkspace } from './operation';
import { freePath, resolvePath, typedPath as path } from './paths';
import { hasNamesake, themes } from './preferences';
import type { Workspace } from './workspace';

/** Creates a campaign in the data folder, under a name that is not taken, and opens it. */
function createAndOpen(workspace: Workspace, name: string, fill: (file: CampaignFile) => void): string {
  const free = freePath(workspace.campaignsFolder, name);
  createCampaignFile(free, fill);
  workspace.open(free);
  return free;
}

function unlistedCampaigns({ campaignsFolder, preferences }: Workspace): string[] {
  if (!existsSync(campaignsFolder)) return [];
  return readdirSync(campaignsFolder)
    .filter((name) => name.endsWith(campaignExtension))
    .map((name) => join(campaignsFolder, name))
    .filter((found) => !preferences.recent.some((recent) => recent.path === found));
}

/** With `stock`, it begins with the foes of that genre's kit, or with those of any if `genre` is empty. */
const stockedCampaign = newCampaign.extend({
  stock: z.object({ genre: z.string().max(200), lang }).optional(),
});

export const workspaceOperations = {
  'workspace.get': onWorkspace(noInput, (workspace) => ({
    host: workspace.surroundings.host.kind,
    lang: workspace.preferences.lang,
    theme: workspace.preferences.theme,
    forecast: workspace.preferences.forecast,
    tactics: workspace.preferences.tactics,
    path: workspace.file?.path ?? null,
    /** Changes when another campaign, or another version of this one, is opened; not when it moves to a copy. */
    opening: workspace.opening,
    startProblem: workspace.startProblem,
  })),

  'workspace.prefer': onWorkspace(
    z
      .object({
        lang: lang.nullable(),
        theme: z.enum(themes),
        forecast: z.boolean(),
        tactics: z.enum(tactics),
      })
      .partial(),
    (workspace, patch) => {
      workspace.prefer(patch);
    },
  ),

  'campaign.list': onWorkspace(noInput, (workspace) => ({
    folder: workspace.campaignsFolder,
    recent: workspace.preferences.recent.map((recent) => ({
      ...recent,
      missing: !existsSync(recent.path),
      namesake: hasNamesake(workspace.preferences, recent.name),
    })),
    others: unlistedCampaigns(workspace),
  })),

  /** For a new campaign, which has no kit of its own yet. */
  'kits.builtIn': onWorkspace(z.object({ lang }), (_, { lang }) =>
    builtInGenres(lang).map(({ kit }) => ({ id: kit.id, name: kit.name })),
  ),

  'campaign.create': onWorkspace(stockedCampaign, (workspace, { stock, ...input }) =>
    createAndOpen(workspace, input.name, (file) => {
      commit(file, workspace.surroundings.chance, null, (context) => {
        foundCampaign(context, input);
        if (stock) stockFirstWorld(context, stock.genre, stock.lang);
      });
    }),
  ),

  'campaign.openExample': onWorkspace(z.object({ lang }), (workspace, { lang }) =>
    createAndOpen(workspace, exampleName[lang], (file) => {
      playExample(file, lang, workspace.surroundings.chance.now());
    }),
  ),

  'campaign.open': onWorkspace(z.object({ path }), (workspace, input) => {
    workspace.open(resolvePath(workspace.campaignsFolder, input.path));
  }),

  'campaign.choose': onWorkspace(noInput, async (workspace) => {
    const chosen = await workspace.surroundings.host.chooseCampaign();
    if (chosen) workspace.open(chosen);
  }),

  'campaign.close': onWorkspace(noInput, (workspace) => {
    workspace.close();
  }),

  /** Takes it off the recent list; the file stays where it is. */
  'campaign.forget': onWorkspace(z.object({ path }), (workspace, input) => {
    workspace.prefer({ recent: workspace.preferences.recent.filter((recent) => recent.path !== input.path) });
  }),

  'display.open': onWorkspace(noInput, (workspace) => workspace.surroundings.host.openPlayerDisplay()),

  'job.cancel': onWorkspace(z.object({ id: rowId }), (workspace, { id }) => {
    const job = workspace.jobs.get(id);
    if (job) job.cancelled = true;
  }),
};
