import type { Issue } from "@tenon/contract/issue";

export const CHECKS = ["manifest", "start", "tools", "hooks", "settings"] as const;

export interface Check {
  /** `none`: there is nothing of this kind to check, or an earlier check failed. */
  status: "ok" | "warning" | "failed" | "none";
  /** For a warning or a failure, its cause. */
  message?: string;
  fix?: string;
}

export type Checks = Record<(typeof CHECKS)[number], Check>;

export interface HostReport {
  host: string;
  title: string;
  target: string;
  ok: boolean;
  checks: Checks;
  /** As the host will show them. */
  tools: string[];
  /** What the host adds to those names in a form that it does not document. */
  name_addition?: string;
  /** What the host will not get, or will not act on. */
  notes: string[];
}

export interface DoctorReport {
  name?: string;
  generation_dir: string;
  ok: boolean;
  hosts: HostReport[];
  issues: Issue[];
}

export const OK: Check = { status: "ok" };
export const NONE: Check = { status: "none" };

/** The worst of several results of one check. */
export function worstOf(checks: Check[]): Check {
  const first = (status: Check["status"]) => checks.find((check) => check.status === status);
  return first("failed") ?? first("warning") ?? first("ok") ?? NONE;
}
