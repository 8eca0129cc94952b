import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Child, type Exit, spawnChild } from "@tenon/client/process";
import { messageOf } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { ProcessHook as Declared } from "@tenon/contract/package";
import type { Peer } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import type { Core } from "../core/core.ts";
import type { Deployment } from "../core/deployment.ts";
import { hookLaunch } from "../core/open-server.ts";
import type { Plugin } from "../sources/folder/plugin.ts";
import type { Hook, Reply } from "./hook.ts";
import type { Stage } from "./stages.ts";

const LINE_BYTES = 1024 * 1024;
/** Past this much unread input, the process has stopped reading, and more would only be held in memory. */
const BACKLOG_BYTES = 32 * 1024 * 1024;
const MODES: Record<Stage, string> = {
  before_llm: "llm",
  after_llm: "llm",
  before_tool: "tool",
  after_tool: "tool",
  approve_tool: "approve",
};

/** A long-lived process that speaks PicoClaw's hook protocol. One that has ended is started again, with backoff. */
export class ProcessHook implements Hook {
  readonly declared: Declared;
  problem: string | undefined;
  readonly #core: Core;
  readonly #plugin: Plugin;
  readonly #deployment: Deployment;
  readonly #stopping = new AbortController();
  #child: Child | undefined;
  #peer: Peer | undefined;
  #failures = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(core: Core, plugin: Plugin, deployment: Deployment, declared: Declared) {
    this.#core = core;
    this.#plugin = plugin;
    this.#deployment = deployment;
    this.declared = declared;
  }

  async start(): Promise<void> {
    const open = (): Promise<void> => this.#open();
    await (this.#deployment.release.gate?.(open, this.#stopping.signal) ?? open()).catch((error: unknown) =>
      this.#fail(messageOf(error)),
    );
  }

  async intercept(stage: Stage, params: Fields, signal: AbortSignal): Promise<Reply> {
    const answer = await this.#connected().request(`hook.${stage}`, params, { signal });
    this.#failures = 0;
    return { answer: isFields(answer) ? answer : {} };
  }

  async observe(event: Fields): Promise<void> {
    this.#connected().notify("hook.runtime_event", event);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    // An event that was just emitted is written at the end of this turn of the event loop.
    await new Promise(setImmediate);
    await this.#child?.stop();
  }

  #connected(): Peer {
    if (!this.#peer) throw new Error(this.problem ?? "It is still starting.");
    if ((this.#child?.stdin.writableLength ?? 0) > BACKLOG_BYTES) throw new Error("It has stopped reading its input.");
    return this.#peer;
  }

  async #open(): Promise<void> {
    this.#stopping.signal.throwIfAborted();
    const { child, peer } = this.#spawn();
    const { name, intercept, observe } = this.declared;
    const modes = [...new Set([...(observe.length > 0 ? ["observe"] : []), ...intercept.map((stage) => MODES[stage])])];
    const hello = peer.request("hook.hello", { name, version: 1, modes, config: this.#plugin.found.entry.config });
    const { initTimeoutMs } = this.#core.config.plugins;
    try {
      const answer = await within(hello, initTimeoutMs, this.#stopping.signal);
      if (answer === TIMED_OUT) throw new Error(`It did not answer hook.hello within ${initTimeoutMs} ms.`);
    } catch (error) {
      await child.kill();
      throw error;
    }
    this.#peer = peer;
    this.problem = undefined;
    const openedAt = performance.now();
    void child.closed.then((exit) => {
      // An observer answers nothing, so having stayed up is its only proof of health.
      if (performance.now() - openedAt >= this.#core.config.timings.healthCheckIntervalMs) this.#failures = 0;
      this.#fail(howItEnded(exit));
    });
    this.#plugin.instance.changed();
  }

  #spawn(): { child: Child; peer: Peer } {
    const { instance } = this.#plugin;
    const stderr = instance.log.stream(this.#deployment.release.hash);
    const launch = hookLaunch(this.#core, instance, this.#deployment, this.declared.run);
    const child = spawnChild(launch, { onStderr: (chunk) => stderr.push(chunk) });
    const forget = child.pid === undefined ? undefined : this.#core.reaper.watch(child.pid);
    const { peer } = streamPeer(child.stdout, child.stdin, {
      limit: LINE_BYTES,
      onMalformed: (error, text) => instance.log.write(`${text || error.message}\n`),
    });
    void child.closed.then((exit) => {
      stderr.flush();
      forget?.();
      peer.close(new Error(howItEnded(exit)));
    });
    this.#child = child;
    return { child, peer };
  }

  #fail(message: string): void {
    this.#peer = undefined;
    this.problem = this.#plugin.instance.log.redactError(message);
    if (this.#stopping.signal.aborted) return;
    const { maxFailures, restartBackoffMs, restartBackoffMaxMs } = this.#core.config.timings;
    const backoffMs = Math.min(restartBackoffMs * 2 ** this.#failures++, restartBackoffMaxMs);
    if (this.#failures < maxFailures) this.#timer = setTimeout(() => void this.start(), backoffMs);
    this.#plugin.instance.changed();
  }
}

function howItEnded({ code, signal, error }: Exit): string {
  return error ? `It could not be started: ${error.message}.` : `It exited with ${signal ?? `code ${code}`}.`;
}
