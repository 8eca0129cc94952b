import type { GenerationManifest } from "@tenon/contract/generation";
import { hookEvent } from "@tenon/formats/hooks/event";
import type { HostDialect } from "@tenon/formats/kit/agent-host";
import { declaredHook } from "@tenon/runtime/hooks/declared";
import type { OneShot } from "@tenon/runtime/hooks/one-shot";
import { failedOutcome, outcomeOf } from "@tenon/runtime/hooks/outcome";
import { targetFor } from "./manifest.ts";

/** The share of a host's fixed patience that is kept for starting Node and for the answer. */
const START_MS = 500;

/** The hook that `host` calls `event`, if the extension has it. */
export function portableHook(manifest: GenerationManifest, host: HostDialect, event: string): OneShot | undefined {
  const { hooks: dialect } = host;
  const hook = manifest.hooks.find(({ name }) => dialect?.events[name] === event);
  if (!dialect || !hook) return undefined;
  const { name } = hook;
  const speaker = { ...host, hooks: dialect };
  return {
    name,
    target: targetFor(host.target),
    dataDir: dialect.dataDirEnv && process.env[dialect.dataDirEnv],
    timeoutMs: Math.min(hook.timeoutMs, (dialect.patienceMs?.[name] ?? Number.POSITIVE_INFINITY) - START_MS),
    workspace: (payload) => hookEvent(speaker, name, payload, manifest).cwd,
    run: (definition, payload, ctx) =>
      declaredHook(definition.hooks, name)?.run(hookEvent(speaker, name, payload, manifest), ctx),
    reply(returned, payload, environment) {
      const outcome = outcomeOf(name, returned);
      for (const intent of dialect.ignores?.[name]?.filter((ignored) => ignored in outcome) ?? []) {
        environment.log.write("warning", [`${host.title} has no way to take "${intent}" from a ${name} hook.`]);
        delete outcome[intent];
      }
      return dialect.reply(name, outcome, payload);
    },
    failed: (cause, payload) => dialect.reply(name, failedOutcome(manifest.name, hook, cause), payload),
  };
}
