import type { Fields } from "@tenon/contract/json";
import { commandLine } from "@tenon/contract/shell";

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function kindName(kind: string): string {
  return kind === "agent" ? "subagent" : kind;
}

/** The local time of day. */
export function clock(time: string | number): string {
  return new Date(time).toTimeString().slice(0, 8);
}

export function duration(ms: number): string {
  if (ms < 1) return "<1 ms";
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** A test of whether any of some texts holds `filter`, in either case. */
export function matcher(filter: string): (...texts: (string | undefined)[]) => boolean {
  const wanted = filter.trim().toLowerCase();
  return (...texts) => wanted === "" || texts.some((text) => text?.toLowerCase().includes(wanted));
}

/** Without case or separators, so that `export invoice`, `export_invoice` and `exportInvoice` are one. */
export function squashed(text: string): string {
  return text.toLowerCase().replace(/[\s_.-]+/g, "");
}

/** A terminal's colours, cursor moves, titles and links. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;

export function withoutColours(text: string): string {
  return text.replace(ESCAPES, "");
}

/** The same call, for a shell in any folder. */
export function commandFor(toolId: string, input: Fields, workspace: string | undefined): string {
  const scope = workspace === undefined ? ["--global"] : ["--workspace", workspace];
  return commandLine({
    command: "tenon",
    args: ["tool", "invoke", toolId, ...scope, "--input", JSON.stringify(input)],
  });
}
