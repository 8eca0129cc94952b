import { toFailure } from "@tenon/contract/error";
import { homeDir } from "../home.ts";
import { runDaemon } from "./daemon.ts";

// A fault in one request must not end every extension.
process.on("uncaughtException", (error) => console.error(error));

/** Tells the command that started this process how the start went. */
function report(outcome: object): Promise<unknown> {
  return new Promise((resolve) =>
    process.connected ? process.send?.(outcome, undefined, {}, resolve) : resolve(undefined),
  );
}

try {
  await runDaemon(homeDir(), () => void report({}));
  process.exit(0);
} catch (error) {
  await report({ error: toFailure(error) });
  process.exit(1);
}
