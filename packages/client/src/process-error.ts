import { existsSync } from "node:fs";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Launch } from "@tenon/contract/package";
import { commandLine, shellWord } from "@tenon/contract/shell";
import type { Exit } from "./process.ts";

const SHOWN_LINES = 20;
const SHOWN_LINE_LENGTH = 400;

export interface ProcessFault extends Exit {
  /** What it last wrote. */
  stderr: string;
  /** Said in place of how it exited, such as `did not answer within 15 s`. */
  overran?: string;
}

export interface Explanation {
  /** The subject of the sentence, such as `The build command`. */
  subject: string;
  fix: string;
  /** Replaces `fix` when the command was not found. */
  install?: string;
  redact?(text: string): string;
}

/** An error that says how a process ended, and shows its command and its last output. */
export function processError(code: string, launch: Launch, fault: ProcessFault, explanation: Explanation): TenonError {
  const { subject, redact = (text) => text } = explanation;
  const { what, fix } = fault.error
    ? whyNotStarted(fault.error, launch, explanation.install)
    : { what: fault.overran ?? howItEnded(fault), fix: explanation.fix };
  const command = redact(commandLine(launch));
  const stderr = lastLines(redact(fault.stderr));
  const output = stderr ? ["Last output:", ...stderr.split("\n").map((line) => `  ${line}`)] : [];
  const summary = redact(`${subject} ${what}`).replace(/\.?$/, ".");
  return new TenonError(code, [summary, `Command: ${command}`, ...output].join("\n"), {
    fix,
    details: { command, exit_code: fault.code, signal: fault.signal ?? undefined, stderr },
  });
}

function howItEnded({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

function whyNotStarted(error: Error, { command, cwd }: Launch, install?: string): { what: string; fix: string } {
  const because = (reason: string, fix: string) => ({ what: `could not be started: ${reason}`, fix });
  if (!existsSync(cwd)) return because(`its folder ${cwd} does not exist`, "Restore that folder, or build again.");
  if (codeOf(error) === "EACCES") return because(`${command} is not executable`, `Run: chmod +x ${shellWord(command)}`);
  if (codeOf(error) !== "ENOENT") return because(error.message, "Check that the command runs on this machine.");
  if (!/[\\/]/.test(command)) {
    return because(`"${command}" is not on PATH`, install ?? `Install ${command}, or add its folder to PATH.`);
  }
  return existsSync(command)
    ? because(`the interpreter that ${command} names was not found`, "Install the program on its #! line.")
    : because(`${command} does not exist`, install ?? "Correct the command's path, or build again.");
}

function lastLines(text: string): string {
  // Node prints the whole source line of a throw, and in a minified program that is the program.
  const cut = (line: string) => (line.length > SHOWN_LINE_LENGTH ? `${line.slice(0, SHOWN_LINE_LENGTH)}…` : line);
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-SHOWN_LINES).map(cut).join("\n");
}
