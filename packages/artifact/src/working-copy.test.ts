import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFileAtomic } from "./atomic-file.ts";
import { WorkingCopy } from "./working-copy.ts";

function program() {
  const dir = mkdtempSync(join(tmpdir(), "tenon-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const aside = join(dir, "data/working-copy/set-aside");
  const start = (digit, files = {}) => {
    const source = join(dir, `gen-${digit.repeat(64)}`);
    for (const [path, text] of Object.entries({ "main.js": digit, ...files }))
      writeFileAtomic(join(source, path), text);
    const copy = new WorkingCopy(join(dir, "data"), digit.repeat(64));
    const root = copy.enter(source);
    return {
      root,
      end: () => copy.handOver(false),
      read: (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined),
      replace: (path, text) => writeFileAtomic(join(root, path), text),
    };
  };
  const setAside = () =>
    (existsSync(aside) ? readdirSync(aside) : []).map((name) => readFileSync(join(aside, name), "utf8"));
  return { start, setAside };
}

test("shipped data stays as the program wrote it, and follows the package where it did not", () => {
  const { start, setAside } = program();
  const files = { "db.json": "seed", "words.json": "old", "package.json": "{}", "gone.js": "" };
  const first = start("1", files);
  first.replace("db.json", "mine");
  first.replace("package.json", "changed");
  expect(["db.json", "package.json"].map(start("1", files).read)).toEqual(["mine", "{}"]);
  first.end();
  const second = start("2", { "db.json": "new seed", "words.json": "new" });
  expect(["db.json", "words.json", "main.js", "gone.js"].map(second.read)).toEqual(["mine", "new", "2", undefined]);
  expect([setAside(), existsSync(first.root)]).toEqual([["changed"], false]);
});

test("a written file never stands in for the next version's code, and is not lost to it", () => {
  const { start, setAside } = program();
  const first = start("1");
  first.replace("extra.js", "written");
  first.replace("lib", "a file");
  first.end();
  expect(["extra.js", "lib/a.js"].map(start("2", { "extra.js": "a", "lib/a.js": "b" }).read)).toEqual(["a", "b"]);
  expect(setAside().sort()).toEqual(["a file", "written"]);
});

test("two versions at once share writes, a deleted file stays deleted, and of two rivals the older is set aside", () => {
  const { start, setAside } = program();
  const old = start("1");
  for (const name of ["shared", "migrated", "rival"]) old.replace(name, "before");
  const next = start("2");
  writeFileSync(join(old.root, "shared"), "in place");
  expect([next.read("shared"), old.read("main.js")]).toEqual(["in place", "1"]);
  rmSync(join(next.root, "migrated"));
  old.replace("rival", "older");
  utimesSync(join(old.root, "rival"), 1, 1);
  next.replace("rival", "newer");
  old.end();
  expect([next.read("migrated"), next.read("rival"), setAside()]).toEqual([undefined, "newer", ["older"]]);
});
