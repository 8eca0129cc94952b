import type { Description } from "@tenon/contract/description";
import type { Issue } from "@tenon/contract/issue";

export type Report =
  /** An issue's `field` is its place in the definition. There is no Description when one is an error. */
  | { kind: "described"; description?: Description; issues: Issue[] }
  | { kind: "threw" | "exited"; message: string; stack: string }
  /** The module awaits something that nothing is left to settle. */
  | { kind: "stalled" };

/** Starts the line that carries the Report, which tells it from anything that the author's code wrote. */
export const REPORT_MARK = "\u001etenon-report:";
