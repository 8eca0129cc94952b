import type { HostedTool } from "@tenon/contract/status";
import { squashed } from "../wording.ts";

/** The tools that hold every word of `filter`. A tool's own name comes before a part of it, and that before a mention. */
export function toolsMatching(tools: HostedTool[], filter: string): HostedTool[] {
  const [exact, whole] = [filter.trim(), squashed(filter)];
  if (exact === "") return tools;
  const words = exact.split(/\s+/).map(squashed);
  const holdsAll = (...texts: (string | undefined)[]): boolean => {
    const text = texts.map((each = "") => squashed(each)).join(" ");
    return words.every((word) => text.includes(word));
  };
  const ranks: ((tool: HostedTool) => boolean)[] = [
    ({ id, name }) => name === exact || id === exact,
    ({ id, name, title }) => [id, name, title].some((text) => text !== undefined && squashed(text) === whole),
    ({ name }) => squashed(name).startsWith(whole),
    ({ name, title }) => holdsAll(name, title),
    ({ id, name, title, description }) => holdsAll(id, name, title, description),
  ];
  const ranked = tools.map((tool) => ({ tool, rank: ranks.findIndex((holds) => holds(tool)) }));
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ tool }) => tool);
}
