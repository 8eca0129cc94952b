import { stripVTControlCharacters } from "node:util";
import type { Setting } from "@tenon/contract/description";
import { isTenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { couldBeSetting } from "./sources.ts";

/** Each costs a start. */
const MOST_TRIED = 6;
const CAPITALS = /\b[A-Z][A-Z0-9_]+\b/g;
/** Node's error codes have the same form, and are left out. */
const LIKE_A_VARIABLE = /^(?!ERR_|MODULE_NOT_FOUND)[A-Z0-9]+(?:_[A-Z0-9]+)+$/;
/** Node shows the line that threw, and a bundle's is full of other names. */
const QUOTED_SOURCE = /\.[cm]?js:\d+\n.*/g;
const COMPLAINT = /requir|missing|must|need|not (?:set|defined|found|provided)/i;

/** Nothing says what it holds, and an address may hold a password, so it is kept as a secret. */
export const DEMANDED_SETTING: Setting = { required: true, secret: true };

/**
 * Most servers for a service refuse to start without its token, and name the variable as they exit. This starts one
 * again with a stand-in for each name in turn, and keeps those that it cannot do without. Otherwise `refusal` is thrown.
 * `read` has the variables that the code is known to read.
 */
export async function startWithDemanded<Answer>(
  refusal: unknown,
  { declared, read }: { declared: Record<string, Setting>; read: string[] },
  start: (names: string[]) => Promise<Answer>,
): Promise<Answer> {
  // These have had a value already. An author who needs one of two variables declares both as optional.
  const given = Object.fromEntries(
    Object.entries(declared).filter(([, setting]) => setting.required || setting.default),
  );
  let demanded: string[] = [];
  let outcome: Outcome<Answer> = { output: outputOf(refusal) };
  while (outcome.answer === undefined) {
    const named = namesIn(outcome.output ?? "", read);
    const next = named.find((name) => couldBeSetting(name, given) && !demanded.includes(name));
    if (next === undefined || demanded.length === MOST_TRIED) throw refusal;
    demanded.push(next);
    outcome = await outcomeOf(start(demanded));
  }
  let { answer } = outcome;
  // The last is doubted too, since a server may refuse only its first start.
  for (const name of [...demanded]) {
    const fewer = demanded.filter((other) => other !== name);
    const without = await outcomeOf(start(fewer));
    if (without.answer !== undefined) [answer, demanded] = [without.answer, fewer];
  }
  return answer;
}

/** The likeliest come first. A plain word, such as TOKEN or ERROR, counts only if the code reads it. */
function namesIn(output: string, read: string[]): string[] {
  const lines = output.replace(QUOTED_SOURCE, "").split("\n");
  const capitalsIn = (text: string): string[] => text.match(CAPITALS) ?? [];
  const isRead = (name: string) => read.includes(name);
  const said = [lines.filter((line) => COMPLAINT.test(line)), lines].flatMap((some) => {
    const names = some.flatMap(capitalsIn);
    return [...names.filter(isRead), ...names.filter((name) => LIKE_A_VARIABLE.test(name))];
  });
  return [...said, ...capitalsIn(output).filter(isRead)];
}

export function demandedWarning(name: string): Omit<Issue, "path"> {
  return {
    field: `variables.${name}`,
    severity: "warning",
    code: "setting-inferred",
    message: `The server does not start without ${name}, so that is now a required, secret setting.`,
    fix: 'To describe it, or if it is no secret, declare it in server.json, under "environmentVariables".',
  };
}

interface Outcome<Answer> {
  answer?: Answer;
  /** Absent unless the server exited. */
  output?: string;
}

function outcomeOf<Answer>(started: Promise<Answer>): Promise<Outcome<Answer>> {
  return started.then(
    (answer) => ({ answer }),
    (error) => (isTenonError(error) ? { output: outputOf(error) } : Promise.reject(error)),
  );
}

function outputOf(error: unknown): string | undefined {
  const exited = isTenonError(error) && error.code === "describe_failed";
  return exited ? stripVTControlCharacters(String(error.details?.stderr ?? "")) : undefined;
}
