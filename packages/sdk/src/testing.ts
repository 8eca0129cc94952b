import type { Extension } from "./extension.ts";
import { harness } from "./testing/harness.ts";
import type { CallArguments, CallOptions, Harness, HarnessOptions, Received } from "./testing/types.ts";

export { type CallOptions, type Harness, type HarnessOptions, harness };

/**
 * Calls one tool through the real runtime, with an empty data folder. It gives the tool's data, or its text if it has
 * no data, and rejects on a tool error. For calls that share a data folder, use {@link harness}.
 *
 * @example
 * expect(await callTool(extension, "search", { query: "tea" })).toBe("No results for tea");
 */
export async function callTool<Own, Declared, Name extends keyof Own & string>(
  extension: Extension<Own, Declared>,
  name: Name,
  ...[input, options]: CallArguments<Own[Name], HarnessOptions<NoInfer<Declared>> & CallOptions>
): Promise<Received<Own[Name]>> {
  const running = harness(extension, options);
  try {
    return await running.call(name, ...([input, options] as CallArguments<Own[Name], CallOptions>));
  } finally {
    running.close();
  }
}
