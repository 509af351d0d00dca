import { z } from 'zod';
import {
  outdates,
  roundOperation,
  type Edition,
  type Push,
  type Question,
  type Reply,
  type Caller,
  type Seat,
  type WindowCaller,
} from '@shared/bridge';
import { merged } from '@shared/merged';
import { problemOf, refuse, Refusal } from '@shared/problems';
import { api } from './api';
import { dispatch, realChance, type Chance, type Done } from './campaign/dispatch';
import { mayCall, type Command, type Query } from './campaign/operation';
import { seatOperations } from './campaign/seats/operations';
import { validate } from './campaign/validate';
import { Editions } from './editions';
import type { Host } from './host';
import { findPicture, type Picture } from './storage/pictures';
import type { Job } from './transfer/job';
import type { WorkspaceOperation } from './workspace/operation';
import type { Interfaces } from './workspace/phones/addresses';
import { PlayerFeed } from './workspace/player-feed';
import { runJob } from './workspace/run-job';
import { runCommand } from './workspace/safety/display-cover';
import { Workspace, workspacePart } from './workspace/workspace';

type AnyOperation = Query | Command | Job | WorkspaceOperation;

const round = z.array(
  z.object({
    name: z.string(),
    input: z.unknown(),
    held: z.object({ parts: z.array(z.string()), serial: z.number().optional() }).optional(),
    edition: z.number().optional(),
  }),
);

export interface AppOptions {
  dataFolder: string;
  host: Host;
  chance?: Chance;
  /** Hears of every error that is not a refusal. */
  log?: (error: unknown) => void;
  interfaces?: () => Interfaces;
}

/** The whole of Paravent, less its windows. Each host puts one of these behind its own transport. */
export class App {
  readonly workspace: Workspace;
  readonly #players: PlayerFeed;
  readonly #operations: Map<string, AnyOperation>;
  readonly #listeners = new Set<(push: Push) => void>();
  readonly #log: (error: unknown) => void;
  readonly #editions = new Editions();
  #latest = { parts: [] as string[], serial: 0 };

  constructor({ dataFolder, host, chance = realChance, log = console.error, interfaces }: AppOptions) {
    this.#log = log;
    this.workspace = new Workspace({
      dataFolder,
      host,
      chance,
      push: this.push,
      log,
      interfaces,
      call: (seat, name, input) => this.call(seat, name, input),
    });
    this.#players = new PlayerFeed(this.workspace);
    this.#operations = new Map(Object.entries(merged(api, seatOperations, this.#players.operations)));
  }

  /** Tells the GM's windows. */
  readonly push = (push: Push): void => {
    if (push.type === 'changed') {
      this.#latest = { parts: push.parts, serial: this.#latest.serial + 1 };
      this.#editions.outdate(this.#latest);
    }
    const told = push.type === 'changed' ? { ...push, ...this.#latest } : push;
    for (const listener of this.#listeners) listener(told);
    if (push.type === 'changed') this.#players.refresh();
  };

  subscribe(caller: WindowCaller, listener: (push: Push) => void): () => void {
    if (caller === 'players') return this.#players.subscribe(listener);
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Never rejects: errors lose their fields on the way to a window, so they travel as data. */
  async call(caller: Caller, name: string, input: unknown): Promise<Reply> {
    try {
      if (typeof caller === 'object') return this.#fromSeat(caller, name, input);
      if (name === roundOperation) {
        const replies = validate(round, input).map((question) => this.#answer(caller, question));
        return { ok: true, value: await Promise.all(replies), parts: [] };
      }
      const operation = this.#operationFor(caller, name);
      if (caller !== 'gm') {
        const { value } = await this.#run(operation, input ?? {});
        return { ok: true, value, parts: [PlayerFeed.part] };
      }
      const { serial } = this.#latest;
      this.workspace.checkFile();
      const { opening = this.workspace.opening } = (input ?? {}) as { opening?: unknown };
      // A draft names the campaign that it was typed in: in another, its ids would be other things.
      if (opening !== this.workspace.opening) refuse('operation.campaignLeft');
      const { value, parts, deleted, remarks } = await this.#run(operation, input ?? {});
      return {
        ok: true,
        value: value ?? null,
        parts,
        serial,
        ...(deleted && { deleted }),
        ...(remarks && { remarks }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) this.#log(error);
      const problem = problemOf(error);
      this.workspace.failed(problem);
      return { ok: false, problem };
    }
  }

  /** For its own character alone; and a command, only with a ticket from its view. */
  #fromSeat(seat: Seat, name: string, input: unknown): Reply {
    const { workspace } = this;
    const operation = this.#operationFor(seat, name);
    const { ticket, characterId = seat.characterId, ...given } = (input ?? {}) as Record<string, unknown>;
    if (characterId !== seat.characterId) refuse('operation.forbidden');
    workspace.checkFile();
    if (operation.kind === 'query') {
      const { value } = dispatch(workspace.campaign, workspace.surroundings.chance, operation, {
        ...given,
        characterId,
      });
      return { ok: true, value, parts: [] };
    }
    if (operation.kind !== 'command') refuse('operation.forbidden');
    const done = workspace.phones.table.withTicket(seat, name, ticket, (fixed) =>
      runCommand(workspace, operation, { ...given, ...fixed, characterId, preparing: false }),
    );
    workspace.changed(done.parts);
    return { ok: true, value: null, parts: [] };
  }

  async #answer(caller: Caller, { name, input, held, edition }: Question): Promise<Reply | Edition | null> {
    const ask = (): Promise<Reply> => this.call(caller, name, input);
    // The players could learn from a null what the GM has not just changed.
    if (caller !== 'gm') return ask();
    if (edition === undefined) return held && !outdates(this.#latest, held) ? null : ask();
    // What the workspace gives may be its own, and change later.
    const isFresh = this.#operations.get(name)?.kind === 'query';
    return this.#editions.after(edition, isFresh ? ask : async () => structuredClone(await ask()));
  }

  #operationFor(caller: Caller, name: string): AnyOperation {
    const operation = this.#operations.get(name);
    if (operation && mayCall(caller, operation)) return operation;
    return !operation && caller === 'gm'
      ? refuse('operation.unknown', { name })
      : refuse('operation.forbidden');
  }

  async #run(operation: AnyOperation, input: unknown): Promise<Done> {
    const { workspace } = this;
    if (operation.kind === 'workspace') {
      return {
        value: await operation.run(workspace, validate(operation.input, input)),
        parts: operation.parts ?? [workspacePart],
      };
    }
    if (operation.kind === 'job') {
      return { value: await runJob(workspace, operation, validate(operation.input, input)), parts: [] };
    }
    if (operation.kind === 'query')
      return dispatch(workspace.campaign, workspace.surroundings.chance, operation, input);
    workspace.forecaster.giveWay();
    const done = runCommand(workspace, operation, input);
    workspace.changed(done.parts);
    return done;
  }

  picture(caller: WindowCaller, hash: string): Picture | undefined {
    const { file } = this.workspace;
    return file && (caller === 'gm' || this.#players.shows(hash)) ? findPicture(file.db, hash) : undefined;
  }
}
