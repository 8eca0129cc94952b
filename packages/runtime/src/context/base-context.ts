import { type Channel, listRoots } from "./channel.ts";
import type { Environment } from "./environment.ts";
import type { LogLevel } from "./log.ts";
import type { Store } from "./store.ts";
import type { BaseContext, Logger } from "./types.ts";

const ROOTS_TIMEOUT_MS = 5000;

/** A hook's whole `ctx`. Members are getters: a call pays only for those it uses, and they can be destructured. */
export class SharedContext implements BaseContext {
  readonly #environment: Environment;
  readonly #channel: Channel;
  readonly #deadline: AbortSignal | undefined;
  #signal: AbortSignal | undefined;

  constructor(environment: Environment, channel: Channel, deadline?: AbortSignal) {
    this.#environment = environment;
    this.#channel = channel;
    this.#deadline = deadline;
  }

  get signal(): AbortSignal {
    this.#signal ??= this.#deadline ? either(this.#channel.signal, this.#deadline) : this.#channel.signal;
    return this.#signal;
  }

  get log(): Logger {
    const at =
      (level: LogLevel) =>
      (...values: unknown[]): void => {
        const message = this.#environment.log.write(level, values);
        this.#channel.log?.(level, message);
      };
    return Object.assign(at("info"), { debug: at("debug"), info: at("info"), warn: at("warning"), error: at("error") });
  }

  get settings(): BaseContext["settings"] {
    return this.#environment.settings;
  }

  get workspace(): BaseContext["workspace"] {
    return async () => (await this.#channel.workspace?.()) ?? this.#environment.workspace ?? firstRoot(this.#channel);
  }

  get dataDir(): string {
    return this.#environment.dataDir;
  }

  get store(): Store {
    return this.#environment.store;
  }

  get asset(): BaseContext["asset"] {
    return (path) => this.#environment.asset(path);
  }
}

/** On Node 20, `AbortSignal.any` can lose its sources to the garbage collector. */
function either(...signals: AbortSignal[]): AbortSignal {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) return signal;
    signal.addEventListener("abort", () => controller.abort(signal.reason));
  }
  return controller.signal;
}

async function firstRoot(channel: Channel): Promise<string | undefined> {
  if (!channel.supports?.("roots/list")) return undefined;
  try {
    const roots = await listRoots(channel, { timeoutMs: ROOTS_TIMEOUT_MS });
    const folder = roots.find((root) => root.uri.startsWith("file:"));
    return folder && process.getBuiltinModule("node:url").fileURLToPath(folder.uri);
  } catch {
    channel.signal.throwIfAborted();
    return undefined;
  }
}
