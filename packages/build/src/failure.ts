import { TenonError } from "@tenon/contract/error";
import { type Issue, placeOf } from "@tenon/contract/issue";

/** The message repeats the first error, for those who see nothing else, such as `tenon status`. */
export function buildFailure(issues: Issue[]): TenonError {
  const [first, ...others] = issues.filter(({ severity }) => severity === "error");
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  const cause = first ? ` at ${placeOf(first)}${more}: ${first.message.split("\n", 1)[0]}` : ".";
  return new TenonError("build_failed", `The build failed${cause}`, { issues });
}
