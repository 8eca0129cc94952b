import { defineExtension } from "tenon";
import { commandsIn } from "./commands.ts";
import { harmOf } from "./rules.ts";

export default defineExtension({
  name: "shell-guard",
  version: "0.1.0",
  description: "Stops the common shell commands that destroy work.",
  hooks: {
    beforeTool: {
      // If the guard itself fails, the call is refused rather than run unchecked.
      failClosed: true,
      run({ shell }) {
        for (const words of commandsIn(shell?.command ?? "")) {
          const harm = harmOf(words);
          if (harm) return { deny: `\`${words.join(" ")}\` ${harm}. If that is wanted, ask the user to run it.` };
        }
      },
    },
  },
});
