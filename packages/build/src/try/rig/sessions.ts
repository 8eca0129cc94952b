// The two ways to talk to a host that is not run for one prompt.
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Child, spawnChild } from "@tenon/client/process";
import { processError } from "@tenon/client/process-error";
import { messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, jsonIn } from "@tenon/contract/loose";
import { shellWord } from "@tenon/contract/shell";
import type { CliConversation, Output } from "@tenon/formats/kit/agent-cli";
import type { Sandbox } from "./sandbox.ts";

/** A notification may never come, as for a command that the host did not load. */
const NOTIFICATION_MS = 20_000;

/** JSON-RPC by lines. Our own peer would refuse Codex's messages, which lack the `jsonrpc` member. */
export function converse(
  sandbox: Sandbox,
  argv: string[],
  talk: (peer: CliConversation) => Promise<void>,
): Promise<Output> {
  return whileRunning(sandbox, argv, {}, (child, printed) => {
    const answers = new EventEmitter();
    createInterface({ input: child.stdout }).on("line", (line) => {
      const message = fieldsIn(jsonIn(line));
      if (message && !message.method) answers.emit(String(message.id), message);
    });
    const send = (message: Fields) => void child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    let lastId = 0;
    return talk({
      notify: (method) => send({ method }),
      heard: async (words) => void (await within(printed(words), NOTIFICATION_MS)),
      async request(method, params) {
        send({ id: ++lastId, method, params });
        const [{ result, error }] = await once(answers, String(lastId));
        if (error) throw new TenonError("host_failed", `The host refused ${method}: ${messageOf(error)}`);
        return fieldsIn(result) ?? {};
      },
    });
  });
}

/** Runs a program on a terminal until `done` settles, or it shows `refusal`. */
export function onTerminal(sandbox: Sandbox, argv: string[], refusal: string, done: Promise<unknown>): Promise<Output> {
  const typed = shellWord(
    `stty rows 40 cols 140; exec ${argv.map((word) => shellWord(word, "posix")).join(" ")}`,
    "posix",
  );
  // BSD's script takes other arguments, and cannot read from a socket, which is what Node's pipes are.
  const line =
    process.platform === "linux" ? `script -qfc ${typed} /dev/null` : `cat | script -q /dev/null sh -c ${typed}`;
  return whileRunning(sandbox, ["sh", "-c", line], { TERM: "xterm-256color" }, (_, printed) =>
    Promise.race([done, printed(refusal)]),
  );
}

async function whileRunning(
  sandbox: Sandbox,
  argv: string[],
  env: Record<string, string>,
  work: (child: Child, printed: (words: string) => Promise<void>) => Promise<unknown>,
): Promise<Output> {
  const { timeoutMs, signal } = sandbox.options;
  const launch = sandbox.launch(argv, env);
  const child = spawnChild(launch);
  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    stdout += text;
  });
  async function printed(words: string): Promise<void> {
    while (!stdout.includes(words)) await once(child.stdout, "data");
  }
  try {
    const end = await within(
      Promise.race([work(child, printed).then(() => undefined), child.closed]),
      timeoutMs,
      signal,
    );
    if (end === undefined) return { stdout, stderr: child.stderr() };
    const exit =
      end === TIMED_OUT ? { code: null, signal: null, overran: `did not finish within ${timeoutMs / 1000} s` } : end;
    const [command = "", ...args] = argv;
    const explanation = { subject: "The host", fix: "Fix what it reports, and build again." };
    throw processError("host_failed", { ...launch, command, args }, { ...exit, stderr: child.stderr() }, explanation);
  } finally {
    await child.stop();
  }
}
