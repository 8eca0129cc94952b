import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

// Each line is the whole list of groups. End of input means that the host is gone, however it died.
const script = `while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 1
for group in $groups; do kill -s KILL -- "-$group"; done`;

/** A small shell that outlives a killed host for a moment, and ends the process groups that it left. */
export class Reaper {
  readonly #groups = new Set<number>();
  #shell: ChildProcess | undefined;

  /** Returns the way to say that the group has ended. */
  watch(pid: number): () => void {
    this.#groups.add(pid);
    this.#report();
    return () => {
      if (this.#groups.delete(pid)) this.#report();
    };
  }

  close(): void {
    this.#shell?.stdin?.end();
    this.#shell = undefined;
    this.#groups.clear();
  }

  #report(): void {
    // Windows has no process groups. There an orphan's only cue is the end of its input.
    if (process.platform === "win32") return;
    this.#shell ??= this.#startShell();
    this.#shell.stdin?.write(`${[...this.#groups].join(" ")}\n`);
  }

  #startShell(): ChildProcess {
    const env = { PATH: "/usr/bin:/bin" };
    const shell = spawn("/bin/sh", ["-c", script], {
      cwd: "/",
      env,
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    const forget = (): void => {
      if (this.#shell === shell) this.#shell = undefined;
    };
    shell.on("error", forget).on("exit", forget).unref();
    (shell.stdin as Socket).on("error", forget).unref();
    return shell;
  }
}
