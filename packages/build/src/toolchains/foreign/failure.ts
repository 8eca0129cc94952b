import { TenonError } from "@tenon/contract/error";
import { withIssuesFromOutput } from "../output-issues.ts";
import type { Listing } from "./metadata.ts";
import type { Staged } from "./staged.ts";

/** Turns a failed start into a failed build, with the fix that suits an author and the warnings that may explain it. */
export function describeFailure(
  error: TenonError,
  dir: string,
  { install, issues }: Staged,
  listing: Listing,
): TenonError {
  const { message, details } = error;
  const [code, fix] = adviceFor(error, listing, install);
  return withIssuesFromOutput(
    new TenonError(code, message, { fix, details, issues: issues?.length ? issues : undefined }),
    dir,
    String(details?.stderr ?? ""),
  );
}

function adviceFor(
  { code, message, details, fix }: TenonError,
  { args, settings }: Listing,
  install?: string,
): [string, string | undefined] {
  const serve = `Started with ${args.length > 0 ? "those" : "no"} arguments, it must serve MCP on stdin and stdout`;
  if (code === "start_timeout") {
    return ["describe_timeout", `${serve}, and flush each answer. If it is only slow, raise --timeout.`];
  }
  if (code !== "start_failed") return [code, fix];
  if (/could not be started: .* is not on PATH/.test(message)) return ["toolchain_missing", install ?? fix];
  if (details?.exit_code === 0) return ["describe_failed", `${serve}.`];
  const declare = "If it needs arguments or environment variables, declare them in server.json.";
  const unset = Object.keys(settings).filter((name) => settings[name]?.required && !process.env[name]);
  const standIns =
    unset.length > 0 ? ` It was given a stand-in for ${unset.join(", ")}: set a real value in your shell.` : "";
  return ["describe_failed", `Correct what its output shows. ${declare}${standIns}`];
}
