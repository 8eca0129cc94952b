import { type Progress, type ToolResult, textOf } from "@tenon/contract/content";
import { messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { serveSurface } from "@tenon/runtime/compozy/surfaces";
import { textBlock } from "@tenon/runtime/content";
import { SharedContext } from "@tenon/runtime/context/base-context";
import type { Definition } from "@tenon/runtime/definition";
import { fireHook } from "@tenon/runtime/hooks/fire";
import { findPrompt, promptArguments, promptResult } from "@tenon/runtime/prompts";
import { readResource } from "@tenon/runtime/resources";
import { runTool } from "@tenon/runtime/tools/run";
import type { Extension } from "../extension.ts";
import { inProcess } from "../in-process.ts";
import { testChannel } from "./channel.ts";
import { removeScratch, scratchPath } from "./scratch.ts";
import type { CallOptions, Harness, HarnessOptions } from "./types.ts";

/**
 * Runs an extension for a test, through the same validation and encoding as a host's calls, with an empty data folder
 * that its calls share.
 *
 * @example
 * const notes = harness(extension, { settings: { NOTES_TOKEN: "test" }, ask: () => "Yes" });
 * await notes.call("add", { text: "Buy tea" });
 * expect(await notes.store.list()).toHaveLength(1);
 */
export function harness<Own, Declared>(
  extension: Extension<Own, Declared>,
  options: HarnessOptions<NoInfer<Declared>> = {},
): Harness<Own> {
  const definition: Definition = extension;
  const logs: string[] = [];
  const progress: Progress[] = [];
  const dir = scratchPath();
  const lifetime = new AbortController();
  const loaded = inProcess(definition, {
    root: options.root ?? process.cwd(),
    env: { ...options.settings, TENON_HOME: dir, TENON_DATA_DIR: dir },
    writeLog: (text) => logs.push(text.trimEnd()),
  });
  const { environment } = loaded;
  const channel = testChannel(options, lifetime.signal, progress);
  const context = (): unknown => {
    environment.requireSettings();
    return loaded.context(channel);
  };
  const provide = async <Result>(method: string, params: object = {}): Promise<Result> =>
    overTheWire(await serveSurface(definition, method, overTheWire(params) as Fields, context())) as Result;
  const run = async (
    name: string,
    input: unknown,
    { signal = lifetime.signal }: CallOptions = {},
  ): Promise<ToolResult> => runTool(loaded, name, overTheWire(input ?? {}), { ...channel, signal });

  return {
    logs,
    progress,
    store: environment.store,
    get dataDir() {
      return environment.dataDir;
    },
    async call(name, ...[input, callOptions]) {
      const result = await run(name, input, callOptions);
      if (result.isError) throw new TenonError("tool_backend_failed", textOf(result));
      return (result.structuredContent === undefined ? textOf(result) : result.structuredContent) as never;
    },
    result: (...args) =>
      run(args[0], args[1], args[2]).catch((error) => ({ content: [textBlock(messageOf(error))], isError: true })),
    async read(uri) {
      const contents = await readResource(definition, uri, context());
      if (!contents) throw new TenonError("resource_not_found", `Resource not found: ${uri}`);
      return contents;
    },
    async prompt(name, args = {}) {
      const prompt = findPrompt(definition, name);
      return promptResult(prompt, await prompt.get(promptArguments(prompt, args), context())).messages;
    },
    hook: (name, event = {}) =>
      fireHook(definition, name, event, (deadline) => new SharedContext(environment, channel, deadline)),
    memory: {
      store: async (entry) => void (await provide("memory/store", entry)),
      recall: async (request) => (await provide<{ entries: never }>("memory/recall", request)).entries,
      forget: async (request) => void (await provide("memory/forget", request)),
    },
    models: async (request) => (await provide<{ rows: never }>("models/list", request)).rows,
    poll: (request) => provide("watch/poll", request),
    start: async () => void (await definition.onStart?.(context())),
    close() {
      lifetime.abort();
      removeScratch(dir);
    },
  };
}

function overTheWire(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
