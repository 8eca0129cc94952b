import { exec } from "node:child_process";
import { defineExtension } from "tenon";

const OUTPUT_TAIL = 4000;

export default defineExtension({
  name: "done-check",
  version: "0.1.0",
  description: "Sends the agent back to work when it stops with your checks failing.",
  settings: {
    DONE_CHECK_COMMAND: { description: "The command that must pass, such as `npm test`." },
  },
  hooks: {
    stop: {
      timeoutMs: 55_000,
      async run({ continued }, ctx) {
        const command = ctx.settings.DONE_CHECK_COMMAND;
        const cwd = await ctx.workspace();
        // Only once a turn, or a check that cannot be fixed would never let it end.
        if (continued || !command || !cwd) return;
        const failure = await failureOf(command, cwd, ctx.signal);
        if (failure !== undefined) return { continue: `\`${command}\` fails. Fix it, or say why not.\n\n${failure}` };
      },
    },
  },
});

/** The end of the command's output, if it fails. */
function failureOf(command: string, cwd: string, signal: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve) => {
    exec(command, { cwd, signal, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve(error ? `${stdout}${stderr}`.slice(-OUTPUT_TAIL) : undefined),
    );
  });
}
