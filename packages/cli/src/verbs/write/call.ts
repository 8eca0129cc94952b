import { generationOf } from "@tenon/build/pipeline/resolve";
import { callOnce } from "@tenon/build/try/call";
import { invocationOf } from "@tenon/contract/status";
import { requirePackage } from "@tenon/formats/package/read";
import { directSurroundings, directWorkspace } from "@tenon/host/remote/direct";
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
    surroundings: { ...directSurroundings(pkg), workspace: directWorkspace(flags.workspace) },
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
