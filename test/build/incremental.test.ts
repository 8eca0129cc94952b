// A watcher reuses much of its last builds, and must still make what a cold build makes.
import { chmodSync, cpSync, existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { extensionSource, newUser } from "../support/user.ts";

const skill = (name, body) => `---\nname: ${name}\ndescription: Does ${name}.\n---\n${body}\n`;
const entry = (says, description = "Says.") =>
  extensionSource(
    `tools: { say: tool({ description: "${description}", input: z.object({ n: z.number() }), run: () => word + "${says}" }) },`,
    { head: 'import { word } from "./word.ts";' },
  );
/** The first needs nothing of the bundler's plugin, and each of the others something else. */
const words = [
  'export const word = "plain";',
  "export const word = import.meta.url.slice(0, 4);",
  'import { z } from "zod";\nexport const word = String(z.boolean().parse(true));',
  'export { word } from "./other.ts";',
  'export const word = process.env.UNDECLARED ?? "";',
];
const files = {
  "src/index.ts": entry(0),
  "src/word.ts": words[0],
  "src/other.ts": words[0],
  "skills/one/SKILL.md": skill("one", "First."),
  "skills/one/scripts/run.sh": "#!/bin/sh\necho one\n",
  "skills/two/SKILL.md": skill("two", "Second."),
  "assets/a": "aaa",
  "assets/b/deep": "bbb",
  "assets/kept.bin": "kept",
  "references/notes.md": "Notes.",
};
/** Longer than a file must have been left alone for its times to be trusted. */
const SETTLED_MS = 2100;

function watching(user) {
  const watcher = user.start(["dev", "--watch", "--json"]);
  const lines = () => watcher.stdout.split("\n").slice(0, -1);
  const last = () => JSON.parse(lines().at(-1) ?? "{}");
  return { watcher, last, newest: () => last().generation_hash };
}

test("after random edits, additions, renames and deletions, a watcher has the hash of a cold build", async () => {
  const user = newUser(files);
  const at = (path) => join(user.dir, path);
  const remove = (path) => rmSync(at(path), { recursive: true, force: true });
  const toggle = (path, content) => (existsSync(at(path)) ? remove(path) : user.write({ [path]: content }));
  const replace = (top, path, content) => {
    remove(top);
    user.write({ [path]: content });
  };
  const changes = [
    (n) => user.write({ "src/index.ts": entry(n) }),
    (n) => user.write({ "src/index.ts": entry(n, `Says ${n}.`) }),
    (n) => user.write({ [n % 2 ? "src/word.ts" : "src/other.ts"]: words[n % (n % 2 ? words.length : 3)] }),
    (n) => user.write({ "src/word.ts": words[n % words.length] }),
    (n) => user.write({ "skills/one/SKILL.md": skill("one", `Edit ${n}.`) }),
    (n) => replace("assets/a", n % 2 ? "assets/a" : "assets/a/inner", `a${n % 10}a`),
    (n) => toggle(`assets/b/added-${n % 2}`, "added"),
    () =>
      renameSync(
        ...(existsSync(at("assets/b/deep")) ? ["deep", "Deep"] : ["Deep", "deep"]).map((n) => at(`assets/b/${n}`)),
      ),
    () =>
      existsSync(at("skills/two")) ? remove("skills/two") : user.write({ "skills/two/SKILL.md": skill("two", "") }),
    () => toggle("commands/go.md", "---\ndescription: Goes.\n---\nGo $ARGUMENTS.\n"),
    () => toggle("hosts/claude/assets/kept.bin", "for one host"),
    () => toggle("references/notes.md", "Notes."),
    () => chmodSync(at("assets/kept.bin"), statSync(at("assets/kept.bin")).mode ^ 0o100),
  ];
  await sleep(SETTLED_MS);
  const { watcher, newest } = watching(user);
  const [order] = fc.sample(fc.shuffledSubarray([...changes, ...changes], { minLength: changes.length * 2 }), 1);
  for (const [step, change] of order.entries()) {
    change(step);
    const copy = scratch();
    for (const name of readdirSync(user.dir).filter((name) => name !== "dist" && name !== ".tenon"))
      cpSync(at(name), join(copy, name), { recursive: true });
    const cold = await user.json(["build", copy]);
    await expect.poll(newest, { message: `step ${step}: ${change}` }).toBe(cold.generation_hash);
  }
  watcher.child.kill("SIGINT");
  await watcher.exited;
  expect(readdirSync(at("dist")).filter((name) => !name.startsWith("gen-"))).toEqual([]);
}, 600_000);

test("an asset that did not change is not copied again, and no two generations share it", async () => {
  const user = newUser(files);
  await sleep(SETTLED_MS);
  const { newest } = watching(user);
  const stamps = [];
  for (let edit = 1; new Set(stamps).size === stamps.length; edit++) {
    expect(edit, "saves before a copy was used again").toBeLessThan(30);
    const before = newest();
    user.write({ "src/index.ts": entry(edit) });
    await expect.poll(newest).not.toBe(before);
    const { ino, ctimeMs, nlink } = statSync(join(user.dir, "dist", `gen-${newest()}`, "native/assets/kept.bin"));
    expect(nlink).toBe(1);
    stamps.push(`${ino} ${ctimeMs}`);
  }
});

test("a watcher lists a schema anew when anything that decides it has changed", async () => {
  const source = ({ from = "zod", most = 1, shared = 1, patch = "", after = "" }) => `
    import { defineExtension, tool } from "tenon";
    import { z } from "${from}";
    const MOST = ${shared};
    ${patch}
    const spelled = tool({ description: "One.", input: z.object({ n: z.number().max(${most}) }), run: () => "" });
    const both = tool({
      description: "Two.",
      input: z.object({ n: z.number().default(1) }),
      output: z.object({ n: z.number().default(1) }),
      run: (input) => input,
    });
    const constant = tool({ description: "Three.", input: z.object({ n: z.number().max(MOST) }), run: () => "" });
    ${after}
    export default defineExtension({ name: "kit", version: "1.0.0", tools: { spelled, again: spelled, both, constant } });`;
  const patched = (most) => `z.ZodNumber.prototype.lte = function () { return this.lt(${most}); };`;
  const user = newUser({ "src/index.ts": source({}) });
  const { newest } = watching(user);
  await expect.poll(newest).toBeDefined();
  for (const change of [
    { shared: 2 },
    { most: 2 },
    { most: 2, after: "spelled.input = z.object({ s: z.string() });" },
    { most: 2 },
    { most: 2, from: "zod/v3" },
    { from: "zod/v3", patch: patched(3) },
    { from: "zod/v3", patch: patched(4) },
  ]) {
    user.write({ "src/index.ts": source(change) });
    const cold = await user.json(["build", scratch({ "src/index.ts": source(change) })]);
    await expect.poll(newest, { message: JSON.stringify(change) }).toBe(cold.generation_hash);
  }
});

test("a watcher refuses a shipped file that a cold build refuses", async () => {
  const nested = "skills/one/examples/inner/SKILL.md";
  const user = newUser({ ...files, [nested]: skill("inner", "") });
  const { last, newest } = watching(user);
  await expect.poll(newest).toBeDefined();
  user.write({ [nested]: "No front matter." });
  const { message } = await user.failure(["build"]);
  expect(message).toContain(nested);
  await expect.poll(() => last().error?.message).toBe(message);
});
