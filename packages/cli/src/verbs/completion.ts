import { usageError, type Verb } from "../verb.ts";

const shells = ["bash", "zsh", "fish", "powershell"];

export const completion: Verb = {
  name: "completion",
  summary: "Print the script that completes tenon's commands in a shell",
  arguments: { "<shell>": shells.join(", ") },
  examples: ["source <(tenon completion zsh)", "tenon completion fish > ~/.config/fish/completions/tenon.fish"],
  async run([shell = ""]) {
    if (!shells.includes(shell))
      throw usageError(`There are no completions for "${shell}".`, `Give one of ${shells.join(", ")}.`);
    (await import("@bomb.sh/tab")).default.setup("tenon", "tenon", shell);
    return undefined;
  },
};
