import { type CompozyHarness, type CompozyOptions } from "./compozy/harness.js";
import type { Settings } from "./context.js";
import type { Extension } from "./extension.js";
import type { CallArguments, CallOptions, CommonHarness, CommonOptions, Received } from "./harness.js";
export type { CallOptions };
/** The host that a test plays. What you leave out, it cannot do. */
export interface HarnessOptions<Declared = Settings> extends CommonOptions<Declared>, CompozyOptions {
}
/** An extension running in the test's own process, with a data folder of its own. */
export interface Harness<Own> extends CommonHarness<Own>, CompozyHarness {
}
/**
 * Calls one tool through the real runtime, with an empty data folder. It gives the tool's data, or its text if it has
 * no data, and rejects on a tool error. For calls that share a data folder, use {@link harness}.
 *
 * @example
 * expect(await callTool(extension, "search", { query: "tea" })).toBe("No results for tea");
 */
export declare function callTool<Own, Declared, Name extends keyof Own & string>(extension: Extension<Own, Declared>, name: Name, ...[input, options]: CallArguments<Own[Name], HarnessOptions<NoInfer<Declared>> & CallOptions>): Promise<Received<Own[Name]>>;
/**
 * Runs an extension for a test, through the same validation and encoding as a host's calls, with an empty data folder
 * that its calls share.
 *
 * @example
 * const notes = harness(extension, { settings: { NOTES_TOKEN: "test" }, ask: () => "Yes" });
 * await notes.call("add", { text: "Buy tea" });
 * expect(await notes.store.list()).toHaveLength(1);
 */
export declare function harness<Own, Declared>(extension: Extension<Own, Declared>, options?: HarnessOptions<NoInfer<Declared>>): Harness<Own>;
