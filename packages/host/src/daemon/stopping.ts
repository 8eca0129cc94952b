import { TenonError } from "@tenon/contract/error";

/** Refuses a request that has had no effect, and that the next daemon can serve. */
export function daemonStopping(): TenonError {
  return new TenonError("daemon_stopping", "The daemon is stopping.", { fix: "Run the command again." });
}
