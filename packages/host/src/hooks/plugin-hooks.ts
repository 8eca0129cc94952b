import { TIMED_OUT, within } from "@tenon/client/deadline";
import { messageOf } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Core } from "../core/core.ts";
import type { Deployment } from "../core/deployment.ts";
import type { Plugin } from "../sources/folder/plugin.ts";
import { ActionHook } from "./action-hook.ts";
import type { Hook } from "./hook.ts";
import { ProcessHook } from "./process-hook.ts";

/** A hook's answer, or in words why there is none. */
export type Attempt<Result> = { result: Result; error?: undefined } | { result?: undefined; error: string };

/** One of a plugin's hooks, ready to be run with a time limit. */
export interface LiveHook {
  /** `<plugin>:<hook>`. */
  label: string;
  hook: Hook;
  /** A failure or a timeout is logged and returned. Only the caller's own `signal` makes it reject. */
  attempt<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Attempt<Result>>;
  log(message: string): void;
}

/** The hooks of one plugin, for as long as one deployment of it runs. */
export class PluginHooks {
  readonly plugin: Plugin;
  readonly deployment: Deployment;
  /** Settles when each has had its first attempt at starting. */
  readonly started: Promise<void>;
  starting = true;
  readonly #hooks: LiveHook[];

  constructor(core: Core, plugin: Plugin, deployment: Deployment, secrets: () => string[]) {
    this.plugin = plugin;
    this.deployment = deployment;
    const hooks = deployment.pkg.hooks.flatMap((declared): Hook[] => {
      if (declared.kind === "process") return [new ProcessHook(core, plugin, deployment, declared)];
      return declared.kind === "mcp" ? [new ActionHook(plugin.instance, deployment, declared, secrets)] : [];
    });
    this.#hooks = hooks.map((hook) => this.#live(hook));
    this.started = Promise.all(hooks.map((hook) => hook.start())).then(() => {
      this.starting = false;
      plugin.instance.changed();
    });
  }

  get issues(): Issue[] {
    return this.#hooks.flatMap(({ hook: { problem, declared } }): Issue[] => {
      if (problem === undefined) return [];
      const message = `The hook "${declared.name}" cannot run. ${problem}`;
      const fix = `See \`tenon logs ${this.plugin.found.id}\`, mend the cause, and run \`tenon plugin reload\`.`;
      return [{ path: ".", field: declared.name, code: "hook-down", severity: "error", message, fix }];
    });
  }

  /**
   * An action is held to the agent's list of servers, as the agent's own calls are. An approval that the list shuts out
   * fails rather than vanishes, or narrowing an agent would take its guard away.
   */
  openTo(agent: string | undefined): LiveHook[] {
    if (agent === undefined) return this.#hooks;
    if (!this.plugin.allows(agent)) return [];
    return this.#hooks.flatMap((live) => {
      const { declared } = live.hook;
      if (declared.kind !== "mcp" || this.plugin.allows(agent, { server: declared.server })) return [live];
      const error = `"${this.plugin.found.id}:${declared.server}" is not among the mcp_servers of the agent ${agent}.`;
      return declared.result === "approval" ? [{ ...live, attempt: async () => ({ error }) }] : [];
    });
  }

  async stop(): Promise<void> {
    await Promise.all(this.#hooks.map(({ hook }) => hook.stop()));
  }

  #live(hook: Hook): LiveHook {
    const { instance } = this.plugin;
    const log = (message: string): void => instance.log.write(`hook ${hook.declared.name}: ${message}\n`);
    return {
      label: `${instance.name}:${hook.declared.name}`,
      hook,
      log,
      async attempt(work, timeoutMs, signal) {
        const withdrawal = new AbortController();
        try {
          const result = await within(work(withdrawal.signal), timeoutMs, signal);
          if (result === TIMED_OUT) throw new Error(`It gave no answer within ${timeoutMs} ms.`);
          return { result };
        } catch (thrown) {
          withdrawal.abort();
          signal?.throwIfAborted();
          const error = instance.log.redactError(messageOf(thrown));
          log(error);
          return { error };
        }
      },
    };
  }
}
