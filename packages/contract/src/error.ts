import type { Issue } from "./issue.ts";
import { type Fields, isFields } from "./json.ts";

export interface TenonErrorOptions {
  fix?: string;
  issues?: Issue[];
  /** Further members of the failure's JSON form, such as `tool_id`. */
  details?: Fields;
  cause?: unknown;
}

/** The JSON form of a failure, on the command line and over HTTP. */
export interface Failure extends Fields {
  code: string;
  message: string;
  fix?: string;
  issues?: Issue[];
}

/** Work cannot go on, and the user can be told why. `code` is stable and snake_case. */
export class TenonError extends Error {
  override readonly name = "TenonError";
  readonly code: string;
  readonly fix: string | undefined;
  readonly issues: Issue[] | undefined;
  readonly details: Fields | undefined;

  constructor(code: string, message: string, options: TenonErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = code;
    this.fix = options.fix;
    this.issues = options.issues;
    this.details = options.details;
  }
}

/** Matches by name, since each bundle has its own copy of the class. */
export function isTenonError(error: unknown): error is TenonError {
  return error instanceof Error && error.name === "TenonError";
}

const REASONS_SHOWN = 10;

/**
 * What went wrong, with the reasons inside: `fetch` says only "fetch failed", and an AggregateError may say nothing.
 * A TenonError has said all that is safe to show.
 */
export function messageOf(error: unknown): string {
  const seen = new Set<unknown>();
  function tell(thrown: unknown): string {
    seen.add(thrown);
    if (!isFields(thrown) || (typeof thrown.message !== "string" && !(thrown instanceof Error))) {
      return thrown === error || typeof thrown !== "object" ? String(thrown) : "";
    }
    const { message, name, cause, errors } = thrown;
    const own = String(message || name || "");
    const inner = isTenonError(thrown) ? [] : [cause, Array.isArray(errors) ? errors : []].flat();
    const reasons = new Set<string>();
    for (const reason of inner) {
      if (reason === undefined || seen.has(reason)) continue;
      reasons.add(seen.size > REASONS_SHOWN ? "and more" : tell(reason));
    }
    const news = [...reasons].filter((reason) => !own.includes(reason));
    return news.length > 0 ? `${own.replace(/[.:]$/, "")}: ${news.join("; ")}` : own;
  }
  return tell(error);
}

/** The `code` of a TenonError or of a system error such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

const systemFixes: Record<string, string> = {
  EACCES: "Check the permissions of that path.",
  EPERM: "Check the permissions of that path.",
  ENOENT: "Check that the path exists.",
  ENOTDIR: "A part of that path is a file. Give a folder.",
  EISDIR: "That path is a folder. Give a file.",
  EEXIST: "A file is in the way at that path. Move it.",
  ELOOP: "A link on that path leads back to itself. Remove it.",
  ENOSPC: "Free some disk space and try again.",
  EDQUOT: "Free some disk space and try again.",
  EROFS: "Choose a folder that can be written to.",
};

export function toFailure(error: unknown): Failure {
  if (isTenonError(error)) {
    return { code: error.code, message: error.message, fix: error.fix, issues: error.issues, ...error.details };
  }
  const fix = systemFixes[codeOf(error) ?? ""];
  return { code: fix ? "file_error" : "internal_error", message: messageOf(error), fix };
}

export function fromFailure({ code, message, fix, issues, ...details }: Failure): TenonError {
  return new TenonError(code, message, { fix, issues, details });
}
