import { spawn } from "node:child_process";
import { join } from "node:path";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import { type HookOutcome, isAbout, together } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, jsonIn } from "@tenon/contract/loose";
import { type HookCommand, registeredHooks } from "@tenon/formats/hooks/commands";
import type { AskHook } from "@tenon/formats/hooks/dialect";
import { type HookHost, hookEvent } from "@tenon/formats/hooks/event";
import { failedOutcome } from "@tenon/runtime/hooks/hook";

interface RelayOptions {
  node: string;
  stderr: "inherit" | "ignore";
  cwd?: string;
}

/** A host with a fixed patience goes ahead at its end, so the answer to a process that is stuck must come before. */
const MARGIN_MS = 200;

export function manifestIn(root: string): GenerationManifest {
  return require(join(root, GENERATION_FILE));
}

/** For a host that keeps its hooks loaded: each still runs in a process of its own, so it behaves as it does elsewhere. */
export function inOwnProcesses(root: string, host: HookHost, { node, stderr, cwd }: RelayOptions): AskHook {
  const manifest = manifestIn(root);
  const hooks = registeredHooks(host, manifest);

  function run(hook: HookCommand, payload: object): Promise<HookOutcome> {
    return new Promise<HookOutcome>((resolve, reject) => {
      const child = spawn(node, [join(root, hook.entry), ...hook.args], { cwd, stdio: ["pipe", "pipe", stderr] });
      const timer = setTimeout(() => {
        child.kill("SIGKILL");
        reject(new Error("Its process gave no answer in time."));
      }, hook.hostTimeoutMs - MARGIN_MS);
      const chunks: Buffer[] = [];
      child.on("error", reject).on("close", (code, signal) => {
        clearTimeout(timer);
        const outcome = fieldsIn(jsonIn(Buffer.concat(chunks).toString()));
        if (outcome) resolve(outcome);
        else reject(new Error(`Its process ended with ${signal ?? `code ${code}`} and gave no answer.`));
      });
      child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
      child.stdin.on("error", () => {}).end(JSON.stringify(payload));
    }).catch(({ message }: Error) => failedOutcome(manifest.name, hook, message));
  }

  return async (name, payload) => {
    const event = hookEvent(host, name, payload as Fields, manifest);
    const isFor = ({ on, tools }: HookCommand): boolean =>
      !("tool" in event) || (isAbout(on, event) && (tools?.includes(event.tool) ?? true));
    const wanted = hooks.filter((hook) => hook.name === name && isFor(hook));
    return together(await Promise.all(wanted.map((hook) => run(hook, payload))));
  };
}
