import type { Fields } from "@tenon/contract/json";
import { componentsOf } from "@tenon/contract/package";
import { descriptionOf, hintOf } from "@tenon/formats/components/prose";
import { commandText, servedOf } from "@tenon/formats/components/served";
import type { Instance } from "../core/instance.ts";

/** A slash command, as an MCP prompt. */
export interface CommandPrompt {
  listed: { name: string; description: string; arguments: Fields[] };
  text(args: Fields): string;
}

/** A skill or a prompt of the same name keeps that name. */
export function commandsOf({ name: extension, livePkg: pkg }: Instance): CommandPrompt[] {
  if (!pkg) return [];
  const taken = new Set([...componentsOf(pkg, "skill"), ...(pkg.declared?.prompts ?? [])].map(({ name }) => name));
  return servedOf(pkg, "command").map((command) => ({
    listed: {
      name: `${extension}:${command.name}${taken.has(command.name) ? ":command" : ""}`,
      description: descriptionOf(command),
      arguments: [{ name: "arguments", description: hintOf(command) ?? "What follows the command", required: false }],
    },
    text: (args) => commandText(command, pkg.root, String(args.arguments ?? "")),
  }));
}
