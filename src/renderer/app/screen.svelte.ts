import { langOf, type Lang } from '@shared/language/lang';
import type { Value } from '@main/api';

export type Setting = Value<'campaign.setting'>;

/** What the whole window shares. `App.svelte` keeps it current. */
class Screen {
  workspace = $state.raw<Value<'workspace.get'>>();
  loadedSetting = $state.raw<Setting>();
  lang: Lang = $derived(this.workspace?.lang ?? langOf(navigator.language));

  /** The open campaign's game, rules and lists. Only for what is drawn inside a campaign. */
  get setting(): Setting {
    if (!this.loadedSetting) throw new Error('No campaign is open');
    return this.loadedSetting;
  }
}

export const screen = new Screen();

export function pictureUrl(hash: string): string {
  return `pictures/${hash}`;
}
