// lib/hook.cjs: `server.cjs hook <host> <event>` runs one hook, in that host's dialect.
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import { type HookEvent, isAbout } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import { answerTo } from "@tenon/formats/hooks/answer";
import { ownTimeoutMs, portableEvent } from "@tenon/formats/hooks/dialect";
import { hookEvents } from "@tenon/formats/hooks/event";
import { compozyDialect, EVENT_HOOK } from "@tenon/formats/hosts/compozy/dialect";
import { bundledDialect } from "@tenon/formats/hosts/dialects";
import { PICOCLAW_PROCESS } from "@tenon/formats/hosts/picoclaw/dialect";
import { findEventHook } from "@tenon/runtime/compozy/definition";
import { declaredHook, failedOutcome, runHook } from "@tenon/runtime/hooks/hook";
import { type OneShot, runOneShot } from "@tenon/runtime/hooks/one-shot";
import { writeAll } from "@tenon/runtime/hooks/pipes";
import { fs, path } from "@tenon/runtime/node";

const EVENT_HOOK_TIMEOUT_MS = 5000;

/** tenon's own host adds `--host tenon` where it speaks another's dialect. */
export function main(root: string, [, hostId = "", event = "", , asker]: string[]): void {
  const manifest: GenerationManifest = JSON.parse(fs.readFileSync(path.join(root, GENERATION_FILE), "utf8"));
  if (event === PICOCLAW_PROCESS && manifest.hooks.length > 0) {
    require(path.join(root, "lib", `${hostId}.cjs`)).serve(root);
    return;
  }
  const hook = hostId === EVENT_HOOK ? eventHook(manifest, event, asker) : portableHook(manifest, hostId, event);
  if (hook) runOneShot(root, manifest, hook);
  else {
    writeAll(2, `${manifest.name} has no hook for "${hostId} ${event}". Usage: server.cjs hook <host> <event>\n`);
    process.exitCode = 1;
  }
}

/** The hook that the host calls `event`, if the extension has it. */
function portableHook(manifest: GenerationManifest, hostId: string, event: string): OneShot | undefined {
  const host = bundledDialect(hostId);
  const name = host && portableEvent(host.hooks, event);
  const hook = manifest.hooks.find((declared) => declared.name === name);
  if (!host || !name || !hook) return undefined;
  const { dataDirEnv, limits } = host.hooks;
  let told: HookEvent[] | undefined;
  const eventsIn = (payload: Fields) => (told ??= hookEvents(host, name, payload, manifest));
  return {
    name,
    target: host.target,
    dataDir: dataDirEnv && process.env[dataDirEnv],
    timeoutMs: ownTimeoutMs(host.hooks, hook),
    failClosed: hook.failClosed,
    outputBytes: limits?.outputBytes,
    hears: (payload) => eventsIn(payload).some((each) => isAbout(hook.on, each)),
    workspace: (payload) => eventsIn(payload)[0]?.cwd,
    run(definition, payload, ctx) {
      const declared = declaredHook(definition.hooks, name);
      if (!declared) throw new Error(`Its code has no ${name} hook, though tenon.json lists one.`);
      return runHook(declared, eventsIn(payload), ctx);
    },
    reply: (outcome, payload, warn) => answerTo({ host, name, payload, warn }, outcome ?? {}),
    failed: (error, payload, warn) =>
      answerTo({ host, name, payload, warn, error }, failedOutcome(manifest.name, hook, error)),
  };
}

/** A hook on one of Compozy's own events. A failure exits with 1, and the host applies the hook's `required`. */
function eventHook(manifest: GenerationManifest, event: string, asker: string | undefined): OneShot | undefined {
  const hook = manifest.eventHooks.find(({ name }) => name === event);
  if (!hook) return undefined;
  return {
    name: event,
    target: asker ?? compozyDialect.target,
    timeoutMs: hook.timeoutMs ?? EVENT_HOOK_TIMEOUT_MS,
    workspace: ({ workspace }) => (typeof workspace === "string" && workspace) || undefined,
    run: (definition, payload, ctx) => findEventHook(definition, event)?.(payload, ctx),
    reply: (patch) => patch ?? undefined,
  };
}
