import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Exit, type SpawnOptions, spawnChild } from "@tenon/client/process";
import type { Fields } from "@tenon/contract/json";
import type { InterceptStage, Launch, ProcessHook } from "@tenon/contract/package";
import type { Peer } from "@tenon/runtime/rpc/peer";
import { streamPeer } from "@tenon/runtime/rpc/stream-peer";
import type { Supervised } from "../core/supervisor.ts";

const LINE_BYTES = 1024 * 1024;
/** Past this much unread input, the process has stopped reading, and more would only be held in memory. */
const BACKLOG_BYTES = 32 * 1024 * 1024;
const MODES: Record<InterceptStage, string> = {
  before_llm: "llm",
  after_llm: "llm",
  before_tool: "tool",
  after_tool: "tool",
  approve_tool: "approve",
};

/** A long-lived process that speaks PicoClaw's hook protocol. */
export interface HookProcess extends Supervised {
  /** Throws if the process has stopped reading. */
  peer(): Peer;
}

interface StartOptions extends SpawnOptions {
  /** Its entry's, from config.toml. */
  config: Fields | undefined;
  timeoutMs: number;
  signal: AbortSignal;
}

export async function startHookProcess(launch: Launch, hook: ProcessHook, options: StartOptions): Promise<HookProcess> {
  const { config, timeoutMs, signal, onStderr } = options;
  const child = spawnChild(launch, options);
  const { peer, flush } = streamPeer(child.stdout, child.stdin, {
    limit: LINE_BYTES,
    onMalformed: (error, text) => onStderr?.(`${text || error.message}\n`),
  });
  const closed = child.closed.then((exit) => ({ message: howItEnded(exit) }));
  void closed.then(({ message }) => peer.close(new Error(message)));

  const { name, intercept, observe } = hook;
  const modes = [...new Set([...(observe.length > 0 ? ["observe"] : []), ...intercept.map((stage) => MODES[stage])])];
  try {
    const answer = await within(peer.request("hook.hello", { name, version: 1, modes, config }), timeoutMs, signal);
    if (answer === TIMED_OUT) throw new Error(`It did not answer hook.hello within ${timeoutMs} ms.`);
  } catch (error) {
    await child.kill();
    throw error;
  }
  return {
    closed,
    // The protocol has no probe, so having stayed up is its only proof of health.
    health: async () => ({ healthy: true }),
    async stop() {
      flush();
      await child.stop();
    },
    peer() {
      if (child.stdin.writableLength > BACKLOG_BYTES) throw new Error("It has stopped reading its input.");
      return peer;
    },
  };
}

function howItEnded({ code, signal, error }: Exit): string {
  return error ? `It could not be started: ${error.message}.` : `It exited with ${signal ?? `code ${code}`}.`;
}
