import { generationOf } from "@tenon/build/pipeline/resolve";
import { callOnce, type DirectCall } from "@tenon/build/try/call";
import { requireFreePort } from "@tenon/client/debugger";
import { invocationOf } from "@tenon/contract/status";
import { requirePackage } from "@tenon/formats/package/read";
import { directSurroundings, directWorkspace } from "@tenon/host/remote/direct";
import { replyFrom } from "../../answers.ts";
import {
  type BuildFlags,
  buildOptionsFrom,
  type InputFlags,
  type InspectFlags,
  inputFrom,
  inspectPortFrom,
} from "../../flags.ts";
import { renderFewWarnings, renderProgress, renderResult } from "../../output/human.ts";
import { dim, yellow } from "../../output/style.ts";
import { askOnTerminal } from "../../question.ts";
import type { RunVerb } from "../../verb.ts";

type Flags = InputFlags & BuildFlags & InspectFlags & { workspace?: string; answer?: string[] };

export const callVerb: RunVerb<Flags> = async ([tool = "", dir = "."], flags, terminal) => {
  const input = await inputFrom(flags);
  const wanted = inspectPortFrom(flags);
  const debugging = wanted === undefined ? undefined : { port: await requireFreePort(wanted), waits: true };
  const options = { ...buildOptionsFrom(flags), signal: terminal.signal };
  const { generationDir, issues } = await generationOf(dir, { ...options, debug: debugging && "pause" });
  terminal.progress(renderFewWarnings(issues));
  const pkg = requirePackage(generationDir);
  if (debugging)
    terminal.progress(
      yellow(`Waiting for a debugger on 127.0.0.1:${debugging.port}. Attach your editor, or open chrome://inspect.`),
    );

  const answers = [...(flags.answer ?? [])];
  const unanswered = new AbortController();
  const onElicit: DirectCall["onElicit"] = async (form, signal) => {
    if (answers.length === 0 && terminal.interactive) return askOnTerminal(form, terminal, signal);
    try {
      return replyFrom(answers.shift(), form);
    } catch (error) {
      // The call ends here, so that the tool does not act on a reply that nobody gave.
      unanswered.abort(error);
      throw error;
    }
  };
  const { id, result, durationMs } = await callOnce(pkg, {
    tool,
    input,
    surroundings: { ...directSurroundings(pkg), workspace: directWorkspace(flags.workspace), debugging },
    signal: flags.answer ? AbortSignal.any([terminal.signal, unanswered.signal]) : terminal.signal,
    onLog: (line) => terminal.progress(dim(line)),
    onProgress: (step) => terminal.progress(renderProgress(step)),
    onElicit: terminal.interactive || flags.answer ? onElicit : undefined,
  }).catch((error: unknown) => {
    unanswered.signal.throwIfAborted();
    throw error;
  });
  if (answers.length > 0)
    terminal.progress(yellow(`The tool asked nothing that --answer ${JSON.stringify(answers[0])} was for.`));
  return {
    data: invocationOf(id, result, durationMs),
    human: renderResult(result.content, result.structuredContent),
  };
};
