import { join, resolve } from "node:path";
import { generationOf } from "@tenon/build/pipeline/resolve";
import { callOnce } from "@tenon/build/try/call";
import type { LaunchContext, Package } from "@tenon/contract/package";
import { invocationOf } from "@tenon/contract/status";
import { requirePackage } from "@tenon/formats/package/read";
import { sharedSecrets } from "@tenon/host/core/secrets";
import { workspaceAround, workspaceAt } from "@tenon/host/core/workspace";
import { homeDir } from "@tenon/host/home";
import { type BuildFlags, buildOptionsFrom, type InputFlags, inputFrom } from "../../flags.ts";
import { renderFewWarnings, renderProgress, renderResult } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import { askOnTerminal } from "../../question.ts";
import type { Run } from "../../verb.ts";

export const callVerb: Run<InputFlags & BuildFlags & { workspace?: string }> = async (
  [tool = "", dir = "."],
  flags,
  terminal,
) => {
  const input = await inputFrom(flags);
  const { generationDir, issues } = await generationOf(dir, { ...buildOptionsFrom(flags), signal: terminal.signal });
  terminal.progress(renderFewWarnings(issues));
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
};

/** The settings and the data folder that the extension falls back on under any host that has none of its own. */
async function launchContext(pkg: Package, workspace: string | undefined): Promise<LaunchContext> {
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
