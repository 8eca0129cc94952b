import type { Progress } from "@tenon/contract/content";
import { type Failure, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { ExtensionStatus, HostedTool, Invocation } from "@tenon/contract/status";
import { useEffect, useRef, useState } from "preact/hooks";
import { type CallEvent, invoke, type OpenQuestion } from "../daemon/invoke.ts";
import { useStored } from "../state.ts";

/** A tool's newest call from this page. */
export interface Run {
  state: "running" | "done" | "failed" | "cancelled";
  /** The one that was serving when the call began. */
  generation: string | undefined;
  startedAt: number;
  durationMs?: number;
  progress?: Progress;
  questions: OpenQuestion[];
  result?: Invocation["result"];
  failure?: Failure;
}

export interface Runs {
  byTool: Record<string, Run>;
  start(tool: HostedTool, input: Fields): void;
  cancel(tool: HostedTool): void;
  /** Whether the last call is made again when its extension gets a new generation. */
  repeats: boolean;
  setRepeats(repeats: boolean): void;
}

export function useRuns(extensions: ExtensionStatus[]): Runs {
  const [byTool, setByTool] = useState<Record<string, Run>>({});
  const [repeats, setRepeats] = useStored("repeats", false);
  const controllers = useRef(new Map<string, AbortController>()).current;
  const last = useRef<{ tool: HostedTool; input: Fields; generation: string | undefined }>();
  const generationOf = (tool: HostedTool): string | undefined =>
    extensions.find(({ name, state }) => name === tool.extension && state === "active")?.generation_hash;

  async function start(tool: HostedTool, input: Fields): Promise<void> {
    const controller = new AbortController();
    controllers.get(tool.id)?.abort();
    controllers.set(tool.id, controller);
    let run: Run = { state: "running", generation: generationOf(tool), startedAt: Date.now(), questions: [] };
    last.current = { tool, input, generation: run.generation };
    const show = (change: Partial<Run>): void => {
      run = { ...run, ...change };
      if (controllers.get(tool.id) === controller) setByTool((all) => ({ ...all, [tool.id]: run }));
    };
    show({});
    try {
      for await (const event of invoke(tool.id, input, controller.signal)) show(changeFor(event, run));
    } catch (error) {
      show(
        controller.signal.aborted ? ended(run, "cancelled") : { ...ended(run, "failed"), failure: toFailure(error) },
      );
    }
  }

  useEffect(() => {
    const call = last.current;
    const serving = call && generationOf(call.tool);
    if (!call || !serving || serving === call.generation) return;
    // Noted even when not repeating, so that ticking the box does not itself make a call.
    call.generation = serving;
    if (repeats) void start(call.tool, call.input);
  }, [extensions]);

  return { byTool, start, cancel: (tool) => controllers.get(tool.id)?.abort(), repeats, setRepeats };
}

function changeFor({ event, data }: CallEvent, run: Run): Partial<Run> {
  if (event === "progress") return { progress: data };
  if (event === "question") return { questions: [...run.questions, data] };
  if (event === "question_closed") return { questions: run.questions.filter(({ id }) => id !== data.id) };
  if (event === "result") return { ...ended(run, "done"), durationMs: data.duration_ms, result: data.result };
  return event === "error" ? { ...ended(run, "failed"), failure: data.error } : {};
}

function ended(run: Run, state: Run["state"]): Partial<Run> {
  return { state, durationMs: Date.now() - run.startedAt, questions: [] };
}
