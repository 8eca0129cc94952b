// How a verb takes every extension of a monorepo.

import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
import type { BuildResult } from "@tenon/build/pipeline/builder";
import { buildFailure } from "@tenon/build/toolchains/toolchain";
import { type Failure, TenonError, toFailure } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { lines, paragraphs, renderFailure, renderIssues, shownPath } from "../../output/human.ts";
import { bold, red } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";

/** What a verb gives for one project. */
export type ProjectOutcome = Outcome & { data: object };

/** Runs `work` for every folder, whichever of them fail. The data is a list of theirs, each with its `project`. */
export async function forEachExtension(
  dirs: string[],
  terminal: Terminal,
  work: (dir: string) => Promise<ProjectOutcome>,
): Promise<Outcome> {
  const { signal } = terminal;
  const outcomes: ProjectOutcome[] = [];
  const waiting = dirs.entries();
  async function takeTurns(): Promise<void> {
    for (const [index, project] of waiting) {
      if (signal.aborted) return;
      const outcome = await work(project).catch((error: unknown) => {
        const failure = toFailure(error);
        if (terminal.format === "human" && !signal.aborted) terminal.progress(`${renderFailureIn(project, failure)}\n`);
        return { data: { error: failure }, human: `${red("Failed")} ${shownPath(project)}`, failed: true };
      });
      outcomes[index] = { ...outcome, data: { project, ...outcome.data } };
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
  if (signal.aborted) throw new TenonError("cancelled", "Cancelled before every extension was done.");
  const texts = outcomes.map(({ human }) => human);
  return {
    data: outcomes.map(({ data }) => data),
    human: (texts.some((text) => text.includes("\n")) ? paragraphs : lines)(...texts),
    failed: outcomes.some(({ failed }) => failed),
  };
}

export type NameGuard = (dir: string, built: Pick<BuildResult, "name">) => void;

/** Refuses a build whose name another folder has. Its link, its tags and its install would replace the other's. */
export function nameGuard(): NameGuard {
  const names = new Map<string, string>();
  return (dir, { name }) => {
    names.delete(dir);
    const [other] = [...names].find(([, taken]) => taken === name) ?? [];
    if (other === undefined) return void names.set(dir, name);
    throw new TenonError("name_taken", `${shownPath(other)} and ${shownPath(dir)} are both named "${name}".`, {
      fix: "Give one of them another name.",
    });
  };
}

/** With each path as it is from the working folder, since every extension has a src/index.ts. */
export function renderIssuesIn(dir: string, issues: Issue[]): string {
  return renderIssues(fromHere(dir, issues));
}

export function renderFailureIn(dir: string, failure: Failure): string {
  const issues = fromHere(dir, failure.issues ?? []);
  const { message } = failure.code === "build_failed" && issues.length > 0 ? buildFailure(issues) : failure;
  return renderFailure({ ...failure, message: `${bold(shownPath(dir))}: ${message}`, issues });
}

export function fromHere(dir: string, issues: Issue[]): Issue[] {
  return issues.map((issue) => ({ ...issue, path: relative(process.cwd(), resolve(dir, issue.path)) }));
}
