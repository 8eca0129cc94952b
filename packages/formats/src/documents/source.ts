import type { Issue } from "@tenon/contract/issue";

export type Finding = Pick<Issue, "code" | "severity" | "message" | "fix" | "field">;

const FINDINGS_PER_FILE = 200;
const LONGEST_QUOTED_LINE = 2000;

/** The text of one file, which turns findings at an offset into issues with a line and a column. */
export class Source {
  readonly path: string;
  readonly text: string;
  readonly issues: Issue[];
  errorCount = 0;
  #warningCount = 0;
  #lineStarts: number[] | undefined;

  /** `path` is the file's name in issues, which are added to `issues`. With no text, they have no position. */
  constructor(path: string, text: string, issues: Issue[] = []) {
    this.path = path;
    this.text = text;
    this.issues = issues;
  }

  error(offset: number, code: string, message: string, fix: string): undefined {
    this.report(offset, { code, severity: "error", message, fix });
  }

  warn(offset: number, code: string, message: string, fix: string): undefined {
    this.report(offset, { code, severity: "warning", message, fix });
  }

  report(offset: number, finding: Finding): undefined {
    const { severity } = finding;
    const count = severity === "error" ? ++this.errorCount : ++this.#warningCount;
    if (count <= FINDINGS_PER_FILE) this.issues.push({ path: this.path, ...this.#position(offset), ...finding });
    if (count !== FINDINGS_PER_FILE + 1) return;
    const message = `Only the first ${FINDINGS_PER_FILE} ${severity}s of this file are shown.`;
    this.issues.push({ path: this.path, code: "too-many-issues", severity, message, fix: "Fix those and run again." });
  }

  #position(offset: number): Pick<Issue, "line" | "column" | "source_line"> {
    if (this.text === "") return {};
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const index = this.#lineStarts.findLastIndex((start) => start <= offset);
    const start = this.#lineStarts[index] ?? 0;
    const text = this.text.slice(start, (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1);
    return {
      line: index + 1,
      column: offset - start + 1,
      ...(text.length <= LONGEST_QUOTED_LINE && { source_line: text }),
    };
  }
}
