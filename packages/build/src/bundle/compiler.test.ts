import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../../../../test/support/files.ts";
import { Compiler } from "./compiler.ts";
import { Layout } from "./layout.ts";

function newCompiler() {
  const compiler = new Compiler();
  onTestFinished(() => compiler.close());
  return compiler;
}

async function compiled(compiler, dir, format = "cjs") {
  const unit = { entry: join(dir, "index.ts"), outFile: "out.cjs", launchedAs: "out.cjs", layout: new Layout(dir, []) };
  const { errors, files, scans } = await compiler.compile({ ...unit, format });
  expect(errors).toEqual([]);
  return { files, scanned: new Set(scans.keys()) };
}

test.each([
  ["other.ts", "", "import.meta.url"],
  ["other.ts", "?v=1", "import.meta.url"],
  ["other.ts", "#part", "1"],
  ["a.b#c.ts", "", "import.meta.url"],
])("once warm, it treats a newly imported %s%s as a cold one does", async (name, suffix, value) => {
  const dir = scratch({ "index.ts": "export const word = 1;", [name]: `export const word = ${value};` });
  const warm = newCompiler();
  await compiled(warm, dir);
  warm.warm();
  writeFiles(dir, { "index.ts": `export { word } from "./${name}${suffix}";` });
  expect(await compiled(warm, dir)).toEqual(await compiled(newCompiler(), dir));
});

test("a module that awaits gives the same files wherever its project lies", async () => {
  const sources = { "index.ts": "export const word = await Promise.resolve(1);" };
  const dirs = [scratch(sources), writeFiles(join(scratch(), "further-down"), sources)];
  const [near, far] = await Promise.all(dirs.map((dir) => compiled(newCompiler(), dir, "async")));
  expect(far.files).toEqual(near.files);
});
