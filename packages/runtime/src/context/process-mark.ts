import { codeOf } from "@tenon/contract/error";
import { fs } from "../node.ts";

/** Names this process, for others that have to tell whether it still runs. It starts with the pid. */
export function processMark(): string {
  return `${process.pid}-${ownMark()}-`;
}

/** Of the process whose mark `name` starts with. Undefined when it is in another container, and cannot be seen. */
export function isMarkAlive(name: string): boolean | undefined {
  const [, space, birth] = /-(\d+)\.(\d+\.\d+)-/.exec(name) ?? [];
  if (birth && birthOf(Number.parseInt(birth, 10)) === birth) return true;
  if (birth) return ownMark().startsWith(`${space}.`) ? false : undefined;
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

let mark: string | undefined;

/** A pid is used again, in a container at once. Linux also tells which pids a process sees, and when it started. */
function ownMark(): string {
  try {
    mark ??= `${fs.statSync("/proc/self/ns/pid").ino}.${birthOf("self")}`;
  } catch {
    mark = "";
  }
  return mark;
}

/** `<pid>.<start time>`. Undefined once it has ended, even if its parent has not noticed. */
function birthOf(pid: number | "self"): string | undefined {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, "latin1");
    const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? undefined : `${Number.parseInt(stat, 10)}.${fields[18]}`;
  } catch {
    return undefined;
  }
}
