import type { Push } from '@shared/bridge';
import { noInput } from '@shared/inputs';
import type { Lang } from '@shared/language/lang';
import { attempt } from '@shared/problems';
import { picturesIn, playerView, type PlayerView } from '@main/campaign/display/player-view';
import { openTo } from '@main/campaign/operation';
import { onWorkspace } from './operation';
import type { Workspace } from './workspace';

export interface PlayerScreen {
  lang: Lang | null;
  /** Null when the display is blank, or no campaign is open. */
  view: PlayerView | null;
  /** The address for the phones to scan, while the GM shows it. */
  invitation?: string;
}

/** The single way out to the players' window: one operation, and a push when its answer changes. */
export class PlayerFeed {
  /** Stands for all that the players see: the real parts would tell them what has changed. */
  static readonly part = 'players';

  readonly operations = {
    'display.view': openTo(
      ['gm', 'players'],
      onWorkspace(noInput, () => this.#screen()),
    ),
  };

  readonly #workspace: Workspace;
  readonly #listeners = new Set<(push: Push) => void>();
  #shown = '';
  #pending: NodeJS.Immediate | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  #screen(): PlayerScreen {
    const { file, preferences } = this.#workspace;
    // Why a file cannot be read is for the GM's window to say: the reason names a path.
    const read = attempt(() =>
      // Once our version is lost, what the file holds is another one, with a display of its own.
      file && this.#workspace.openCampaign.intact ? file.read(() => playerView(file.db)).value : null,
    );
    const view = read.ok ? read.value : null;
    const { invitation } = this.#workspace.phones;
    return { lang: preferences.lang, view, ...(view && invitation && { invitation }) };
  }

  shows(hash: string): boolean {
    const { view } = this.#screen();
    return view !== null && picturesIn(view).includes(hash);
  }

  subscribe(listener: (push: Push) => void): () => void {
    if (this.#listeners.size === 0) this.#shown = JSON.stringify(this.#screen());
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A secret change sends nothing: even an empty push would say that something had happened. */
  refresh(): void {
    if (this.#listeners.size === 0 || this.#pending) return;
    // After the GM's own window has had its answer.
    this.#pending = setImmediate(() => {
      this.#pending = undefined;
      const shown = JSON.stringify(this.#screen());
      if (shown === this.#shown) return;
      this.#shown = shown;
      for (const listener of this.#listeners) listener({ type: 'changed', parts: [PlayerFeed.part] });
    });
  }
}
