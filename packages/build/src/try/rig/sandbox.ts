import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import type { Launch } from "@tenon/contract/package";
import type { Output, RehearsalStage } from "@tenon/formats/kit/agent-cli";
import { closedNetwork, type Network } from "./network.ts";

export interface SandboxOptions {
  /** Where programs are found, after the sandbox's own `bin`. */
  path: string;
  /** For each command. */
  timeoutMs: number;
  signal?: AbortSignal;
}

/** A machine for other makers' programs: an empty home, an empty environment, and no way out to the network. */
export interface Sandbox
  extends Pick<RehearsalStage, "home" | "dir" | "env" | "write">,
    Pick<Network, "isolation" | "serve"> {
  options: SandboxOptions;
  /** First on its PATH. It starts with `node`. */
  bin: string;
  launch(argv: string[], env?: Record<string, string>): Launch;
  /** The output of a command that must succeed. */
  run(argv: string[], options?: { env?: Record<string, string>; input?: string }): Promise<Output>;
  close(): Promise<void>;
}

export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const network = await closedNetwork();
  const home = realpathSync(mkdtempSync(join(tmpdir(), "tenon-")));
  const [dir, tmp, bin] = [join(home, "project"), join(home, "tmp"), join(home, "bin")];
  for (const folder of [dir, tmp, bin]) mkdirSync(folder);
  symlinkSync(process.execPath, join(bin, "node"));
  const PATH = bin + delimiter + options.path;
  const env = { HOME: home, TMPDIR: tmp, PATH, LANG: "C.UTF-8", TERM: "dumb", ...network.env };

  function launch(argv: string[], more?: Record<string, string>): Launch {
    const [command = "", ...args] = [...network.enter, ...argv];
    // opencode takes its project from PWD.
    return { command, args, cwd: dir, env: { ...env, PWD: dir, ...more } };
  }
  return {
    options,
    home,
    dir,
    bin,
    env,
    isolation: network.isolation,
    serve: network.serve,
    launch,
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), typeof content === "string" ? content : JSON.stringify(content));
      }
    },
    async run(argv, { env: more, input } = {}) {
      const started = launch(argv, more);
      const run = await runOnce(started, { input, timeoutMs: options.timeoutMs, signal: options.signal });
      if (run.ok) return { stdout: run.stdout, stderr: run.stderr };
      const [command = "", ...args] = argv;
      const explanation = { subject: "The host", fix: "Fix what it reports, and build again." };
      const fault = { ...run, stderr: `${run.stdout}\n${run.stderr}` };
      throw processError("host_failed", { ...started, command, args }, fault, explanation);
    },
    async close() {
      network.close();
      // A host's helper may write for a moment after it has ended, and rmSync would not look at the folder again.
      await rm(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
