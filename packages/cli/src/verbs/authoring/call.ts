import { join, resolve } from "node:path";
import { invocationOf } from "@tenon/contract/invocation";
import type { LaunchContext, Package } from "@tenon/contract/package";
import { type InputFlags, inputFrom, inputOptions } from "../../input.ts";
import { dim } from "../../output/style.ts";
import { renderProgress, renderResult } from "../../output/tool.ts";
import { askOnTerminal } from "../../question.ts";
import type { Verb } from "../../verb.ts";
import { type BuildFlags, buildOptions, generationFor } from "./build-flags.ts";

export const callVerb: Verb<InputFlags & BuildFlags & { workspace?: string }> = {
  name: "call",
  summary: "Call one tool in a process of its own, with no daemon",
  arguments: {
    "<tool>": "The tool's name or id",
    "[dir]": "A project, which is built first, or a generation (default: .)",
  },
  options: { ...inputOptions, "--workspace <dir>": "The folder that the tool is told it works in", ...buildOptions },
  examples: [
    `tenon call search --input '{"query":"compozy"}'`,
    "tenon call import ./notes --input-file notes.json --json",
  ],
  async run([tool = "", dir = "."], flags, terminal) {
    const input = await inputFrom(flags);
    const { generationDir } = await generationFor(dir, flags, terminal);
    const [{ requirePackage }, { callOnce }] = await Promise.all([
      import("@tenon/formats/package/read"),
      import("@tenon/build/try/call"),
    ]);
    const pkg = requirePackage(generationDir);
    const { id, result, durationMs } = await callOnce(pkg, {
      tool,
      input,
      context: await launchContext(pkg, flags.workspace),
      signal: terminal.signal,
      onLog: (line) => terminal.progress(dim(line)),
      onProgress: (step) => terminal.progress(renderProgress(step)),
      onElicit: terminal.interactive ? (form, signal) => askOnTerminal(form, terminal, signal) : undefined,
    });
    return {
      data: invocationOf(id, result, durationMs),
      human: renderResult(result.content, result.structuredContent),
    };
  },
};

/** The settings and the data folder that the extension falls back on under any host that has none of its own. */
async function launchContext(pkg: Package, workspace: string | undefined): Promise<LaunchContext> {
  const [{ homeDir }, { sharedSecrets }, { workspaceAround, workspaceAt }] = await Promise.all([
    import("@tenon/host/home"),
    import("@tenon/host/core/secrets"),
    import("@tenon/host/core/workspace"),
  ]);
  const env = process.env as Record<string, string>;
  const stored = sharedSecrets(homeDir(), pkg.name).values();
  const values = Object.keys(pkg.settings).map((name) => [name, env[name] || stored[name]]);
  return {
    env,
    settings: Object.fromEntries(values.filter(([, value]) => value !== undefined)),
    dataDir: env.TENON_DATA_DIR || join(homeDir(), "data", encodeURIComponent(pkg.name)),
    workspace: workspace === undefined ? workspaceAround(process.cwd(), () => false) : workspaceAt(resolve(workspace)),
  };
}
