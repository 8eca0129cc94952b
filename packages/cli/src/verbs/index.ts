import type { Verb } from "../verb.ts";
import { compozyVerbs } from "./compozy/index.ts";
import { runVerbs } from "./run/index.ts";
import { shipVerbs } from "./ship/index.ts";
import { useVerbs } from "./use/index.ts";
import { writeVerbs } from "./write/index.ts";

const completion: Verb = {
  name: "completion",
  summary: "Print the script that completes tenon's commands in a shell",
  arguments: { "<shell>": "bash, zsh, fish, powershell" },
  examples: ["source <(tenon completion zsh)", "tenon completion fish > ~/.config/fish/completions/tenon.fish"],
  load: async () => (await import("./completion.ts")).completion,
};

/** Every verb, under its heading in the help. */
export const sections: Record<string, Verb[]> = {
  "Write an extension": writeVerbs,
  "Check and share it": shipVerbs,
  "Use extensions in your agent": useVerbs,
  "Look after what runs": runVerbs,
  "Compozy's surfaces": compozyVerbs,
  "Your shell": [completion],
};

/** For each word that other verbs follow. */
export const groupSummaries: Record<string, string> = {
  bundle: "List, activate and deactivate bundle profiles",
  compozy: "Use what extensions provide for Compozy: commands, memory, models and more",
  daemon: "Start, stop or look at the background host",
  hook: "List and fire the hooks that run in tenon's host",
  memory: "Use the active memory backend",
  model: "Read the merged model catalog",
  plugin: "Reload the plugins that were found or configured",
  resource: "List what active extensions ship and publish",
  secrets: "Set, list and drop the values of an extension's settings",
  skill: "List and read the skills of active extensions",
  tool: "List and invoke the tools of active extensions",
  watch: "Poll a watch source",
};

/** The verb's words in the help and the manual. Compozy's verbs also answer to their bare names. */
export function listedName(verb: Verb): string {
  return compozyVerbs.includes(verb) ? `compozy ${verb.name}` : verb.name;
}
