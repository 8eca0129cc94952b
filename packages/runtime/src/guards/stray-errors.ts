import type { Log } from "../context/log.ts";

/** An error that no call owns is logged, and the other tools keep working. */
export function surviveStrayErrors(log: Log): void {
  process.on("uncaughtException", (error) => log.write("error", ["Uncaught exception:", error]));
  process.on("unhandledRejection", (reason) => log.write("error", ["Unhandled rejection:", reason]));
}
