import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.ts";
import { wanted } from "../support/needs.ts";
import { extensionSource, newUser } from "../support/user.ts";
import { gatewayClient } from "./support.ts";

const isSoak = wanted("soak", "git and a few minutes");

const modules = [...Array(20).keys()].map((index) => `app/src/m${index}/${index % 4 ? "" : "deep/"}word.ts`);
/** Every file that the answer is made of: modules, a module beside the project, and an asset. */
const parts = [...modules, "beside/lib/word.ts", "app/assets/texts/word.txt"];
const textFor = (path, word) => (path.endsWith(".ts") ? `export default "${word}";` : word);
const imports = parts.slice(0, -1).map((path, index) => `import w${index} from "../../${path}";`);
const index = extensionSource(
  `tools: { say: tool({
    description: "x",
    run: () => [${imports.map((_, index) => `w${index}`)}, readFileSync(process.argv[1].replace("server.cjs", "assets/texts/word.txt"))].join(),
  }) },`,
  { head: [...imports, 'import { readFileSync } from "node:fs";'].join("\n") },
);

/** A project under `dev --watch`, what its author may do to it, and the answer that its files stand for. */
async function watchedProject() {
  const words = Object.fromEntries(parts.map((path) => [path, "first"]));
  const files = () => ({
    "app/src/index.ts": index,
    ...Object.fromEntries(parts.map((path) => [path, textFor(path, words[path])])),
  });
  const user = newUser(files());
  const at = (path) => join(user.dir, path);
  const remove = (...paths) => {
    try {
      for (const path of paths) rmSync(at(path), { recursive: true, force: true });
    } catch (error) {
      // A build is writing there. Half a deletion is a case too.
      if (error.code !== "ENOTEMPTY" || !/dist|\.tenon/.test(error.path)) throw error;
    }
  };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.c", ...args], { cwd: user.dir, env: user.env });
  if (isSoak) {
    user.write({ ".gitignore": "dist\n" });
    git("init", "-qb", "bare");
    git("add", ".gitignore", "app/src/index.ts");
    git("commit", "-qm", "Begin");
    git("checkout", "-qb", "main");
  }
  const watcher = user.start(["dev", "app", "--watch"]);
  await expect.poll(() => watcher.stdout).toContain("Linked");

  const moves = {
    save(path, word) {
      words[path] = word;
      user.write({ [path]: textFor(path, word) });
    },
    saveByRename(path, word) {
      words[path] = word;
      user.write({ [`${path}.tmp`]: textFor(path, word) });
      renameSync(at(`${path}.tmp`), at(path));
    },
    /** To a branch that has none of the folders and back, many times over. Without git, what git would do. */
    switchBranches(path, word) {
      moves.save(path, word);
      if (isSoak)
        for (const args of [
          ["add", "-A"],
          ["commit", "-qm", word],
        ])
          git(...args);
      for (let turn = 0; turn < 12; turn++) {
        if (isSoak) for (const branch of ["bare", "main"]) git("checkout", "-qf", branch);
        else {
          remove("beside", "app/assets", ...modules.map((module) => module.split("/", 3).join("/")));
          user.write(files());
        }
      }
    },
    replaceFolder(path, word) {
      words[path] = word;
      const staged = writeFiles(at("staged"), { [path.split("/").at(-1)]: textFor(path, word) });
      remove(join(path, ".."));
      renameSync(staged, at(join(path, "..")));
    },
    deleteSource() {
      remove("app/src");
      user.write(files());
    },
    deleteDist: () => remove("app/dist"),
    deleteAllOutput: () => remove("app/dist", "app/.tenon"),
    replaceProject(path, word) {
      words[path] = word;
      remove("old");
      renameSync(at("app"), at("old"));
      user.write(files());
      remove("old");
    },
  };
  return { user, watcher, moves, onDisk: () => Object.values(words).join() };
}

test("every round of branch switches, saves and deleted folders ends with what is on disk being served", async () => {
  const { user, watcher, moves, onDisk } = await watchedProject();
  const client = await gatewayClient(user);
  const served = () => client.text("ext__demo__say").catch(String);
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(moves)),
    fc.constantFrom(...parts),
    fc.constantFrom(0, 0, 5, 40, 120, 250),
  );
  const round = fc.tuple(fc.array(step, { minLength: 3, maxLength: 6 }), fc.constantFrom(...parts));
  let count = 0;
  for (const [steps, last] of fc.sample(round, Number(process.env.TENON_SOAK_ROUNDS ?? (isSoak ? 25 : 4)))) {
    for (const [move, path, pauseMs] of steps) {
      moves[move](path, `word ${++count}`);
      await sleep(pauseMs);
    }
    const message = `after ${JSON.stringify(steps)}`;
    await expect.poll(served, { message }).toBe(onDisk());
    // What a restart would load is there too.
    const linked = () => JSON.parse(readFileSync(join(user.home, "links.json"), "utf8")).links[0].generation_hash;
    await expect
      .poll(() => existsSync(join(user.dir, "app/dist", `gen-${linked()}`, "tenon.json")), { message })
      .toBe(true);
    moves.save(last, `word ${++count}`);
    await expect.poll(served, { message: `a save in ${last} ${message}` }).toBe(onDisk());
  }
  // A folder that has fallen silent shows only when it alone is saved in.
  moves.switchBranches(modules[0], "switched");
  await expect.poll(served).toBe(onDisk());
  for (const path of parts) {
    moves.save(path, "last");
    await expect.poll(served, { message: `a save in ${path}` }).toBe(onDisk());
  }
  watcher.child.kill("SIGINT");
  expect((await watcher.exited).code).toBe(0);
}, 900_000);

test.skipIf(process.platform === "win32")(
  "a watcher says when its project is moved, and goes on once it is back",
  async () => {
    const { user, watcher, moves, onDisk } = await watchedProject();
    const [here, away] = ["app", "renamed"].map((name) => join(user.dir, name));
    renameSync(here, away);
    await expect.poll(() => watcher.stderr).toContain(`The project is no longer in ${here}`);
    user.write({ "renamed/src/index.ts": `${index}\n` });
    await user.json(["daemon", "stop"]);
    expect(existsSync(here)).toBe(false);

    renameSync(away, here);
    moves.save(modules[0], "back");
    const client = await gatewayClient(user);
    await expect.poll(() => client.text("ext__demo__say").catch(String)).toBe(onDisk());
    watcher.child.kill("SIGINT");
    await watcher.exited;
  },
);
