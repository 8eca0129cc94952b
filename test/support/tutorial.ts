// Follows a page of the manual as its reader would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { writeFiles } from "./files.ts";
import { packageDir } from "./user.ts";

const STEP = /(?:(?<lead>(?:^[^>\n].*\n)+)\n)?^```(?<language>\w+)\n(?<code>[\s\S]*?)^```$|^> (?<prompt>.+)/gm;

/** The text of a page, from the installed package. */
export const pageOf = (name) => readFileSync(join(packageDir, "docs", name), "utf8");

/**
 * Takes the steps of `page` in order, beginning in `dir`: its `sh` blocks, the files that it says to save or
 * add to, and its quotes, which are typed to an agent. A comment after a command is a line that it must print.
 * `shell(line, cwd)` starts a command, or gives nothing for one that this suite cannot run. Gives the last folder.
 */
export async function follow(page, { dir, shell, ask }) {
  let cwd = dir;
  let watcher = null;

  async function run(line) {
    const [typed, printed = ""] = line.split(/ +# /);
    const running = shell(typed.endsWith("--watch") ? `exec ${typed}` : typed, cwd);
    if (typed.endsWith("--watch")) {
      watcher = running;
      await expect.poll(() => watcher.stdout + watcher.stderr).toContain("Linked");
    } else if (running) {
      running.child.stdin.end();
      const { code, stdout, stderr } = await running.exited;
      expect({ typed, code }, stdout + stderr).toEqual({ typed, code: 0 });
      expect(stdout).toContain(printed);
    }
    cwd = join(cwd, /\bcd (\S+)$/.exec(typed)?.[1] ?? ".");
  }
  async function save(path, text) {
    const reloads = () => `${watcher?.stdout}${watcher?.stderr}`.split("Reloaded").length;
    const before = reloads();
    writeFiles(cwd, { [path]: text });
    if (watcher) await expect.poll(reloads).toBeGreaterThan(before);
  }
  async function stopWatcher() {
    watcher?.child.kill("SIGINT");
    await watcher?.exited;
    watcher = null;
  }

  for (const { groups } of page.matchAll(STEP)) {
    const { lead = "", language, code, prompt } = groups;
    const [, saved] = /Save\sthis\sas\s`(.+)`:$/m.exec(lead) ?? [];
    const [, edited, key] = /Add\sthis\sto\s`(.+)`,\sabove\s`(\w+)`:$/m.exec(lead) ?? [];
    if (lead.includes("Ctrl+C")) await stopWatcher();
    if (prompt) await ask?.(prompt, cwd);
    else if (saved) await save(saved, code);
    else if (edited) await save(edited, readFileSync(join(cwd, edited), "utf8").replace(`  ${key}:`, `${code}$&`));
    else if (language === "sh") for (const line of code.trim().split("\n")) await run(line);
    else throw new Error(`The page does not say what to do with this block:\n${code}`);
  }
  await stopWatcher();
  return cwd;
}
