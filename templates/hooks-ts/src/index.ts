import { defineExtension, tool } from "tenon";

const RULES = [
  { pattern: /\bgit\s+push\b.*\s(?:--force|-f)(?:\s|$)/, reason: "Do not force-push. Use --force-with-lease." },
  { pattern: /\brm\s+(?:-\w+\s+)+(?:\/|~\/?)(?:\s|$)/, reason: "Do not delete the root or the home folder." },
];

export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "Keeps an agent from running destructive shell commands.",
  tools: {
    rules: tool({
      description: "List the rules that shell commands must follow.",
      readOnly: true,
      run: () => RULES.map(({ reason }) => reason).join("\n"),
    }),
  },
  hooks: {
    beforeTool: {
      // If this hook throws or times out, the call is refused instead of let through.
      failClosed: true,
      run({ shell }) {
        const broken = shell && RULES.find(({ pattern }) => pattern.test(shell.command));
        return broken && { deny: broken.reason };
      },
    },
    sessionStart: () => ({ context: "Shell commands are checked before they run. The rules tool lists the rules." }),
  },
});
