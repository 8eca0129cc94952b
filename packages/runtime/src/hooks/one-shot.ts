import { messageOf } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { HOOK_CHECK } from "@tenon/contract/hooks";
import { type Fields, isFields, roundedInteger, wellFormedJson } from "@tenon/contract/json";
import { jsonIn } from "@tenon/contract/loose";
import { SharedContext } from "../context/base-context.ts";
import { Environment } from "../context/environment.ts";
import type { Definition } from "../definition.ts";
import { loadDefinition } from "../process/load.ts";
import { claimStdout } from "../process/stdout.ts";
import { failureText, lateness } from "./hook.ts";
import { readInput, writeAll } from "./pipes.ts";
import { limitBlockingCalls, runWithin } from "./time-limit.ts";

/** One hook, in the terms of the host that asked. */
export interface OneShot {
  name: string;
  /** Whose data folder and settings apply: the same value as the server's `--host`. */
  target: string;
  /** In place of the folder that the target's facts name. */
  dataDir?: string;
  timeoutMs: number;
  workspace(payload: Fields): string | undefined;
  run(definition: Definition, payload: Fields, ctx: unknown): unknown;
  /** What to print for the value that `run` gave. It may throw. */
  reply(returned: unknown, payload: Fields, environment: Environment): unknown;
  /** What to print after a failure. Without it the process prints nothing and exits with 1. */
  failed?(cause: string, payload: Fields): unknown;
}

/** Reads the host's payload, runs the hook, prints one answer and ends the process, whatever the author's code does. */
export function runOneShot(root: string, { name, settings }: GenerationManifest, hook: OneShot): void {
  const writeLog = (text: string) => writeAll(2, text);
  const env = hook.dataDir ? { TENON_DATA_DIR: hook.dataDir, ...process.env } : process.env;
  const environment = new Environment({ root, name, settings, host: hook.target, env, writeLog });
  const exit = process.exit.bind(process);
  let payload: Fields = {};
  let deadline: AbortController | undefined;

  function finish(code: number, reply: unknown): never {
    const text = JSON.stringify(reply);
    if (text) writeAll(1, wellFormedJson(text));
    return exit(code);
  }
  function fail(error: unknown): never {
    const cause = environment.redact(messageOf(error));
    environment.log.write("error", [failureText(name, hook.name, "").trimEnd(), error]);
    return hook.failed && !payload[HOOK_CHECK] ? finish(0, hook.failed(cause, payload)) : finish(1, undefined);
  }
  function expire(): never {
    deadline?.abort(new Error(lateness(hook.timeoutMs)));
    return fail(lateness(hook.timeoutMs));
  }
  async function answer(): Promise<void> {
    const channel = {
      get signal(): AbortSignal {
        deadline ??= new AbortController();
        return deadline.signal;
      },
      workspace: () => hook.workspace(payload),
    };
    const input = readInput();
    payload = parsePayload(input);
    const definition = await loadDefinition(root, () => limitBlockingCalls(hook.timeoutMs, expire));
    if (payload[HOOK_CHECK]) finish(0, { ready: true });
    const returned = await hook.run(definition, payload, new SharedContext(environment, channel));
    const rounded = roundedInteger(input, { result: returned });
    if (rounded) throw new RangeError(rounded);
    finish(0, hook.reply(returned, payload, environment));
  }

  claimStdout(environment.log.raw);
  process.exit = (code) => fail(`It called process.exit(${code ?? ""}).`);
  process.on("uncaughtException", fail);
  process.on("unhandledRejection", (reason) => environment.log.write("error", ["Unhandled rejection:", reason]));
  runWithin(hook.timeoutMs, () => void answer().catch(fail), expire);
}

function parsePayload(text: string): Fields {
  // PowerShell puts a byte order mark before what it pipes.
  const payload = jsonIn(text.replace(/^\uFEFF/, ""));
  if (isFields(payload)) return payload;
  throw new TypeError("Its input is not a JSON object.");
}
