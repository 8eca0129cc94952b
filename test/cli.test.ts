import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newUser, packageDir } from "./support/user.ts";

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8"));
  expect(await newUser().run(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test("wrong usage exits with 2, in the format that was asked for", async () => {
  const { code, stdout } = await newUser().run(["--nonsense", "--json"]);
  expect(code).toBe(2);
  expect(JSON.parse(stdout).error).toMatchObject({ code: "usage", message: expect.stringContaining("--nonsense") });
});

test("help shows a command's flags and examples, however it is asked for", async () => {
  const user = newUser();
  const { code, stdout } = await user.run(["help", "tool", "invoke"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/--input <json>.*Examples:\n {2}tenon tool invoke/s);
  expect((await user.run(["tool", "invoke", "--help"])).stdout).toBe(stdout);
});

test("a misspelt flag gets the right one", async () => {
  expect(await newUser().run(["dev", "--wacth"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Did you mean --watch?"),
  });
});

test("every output format carries the same data", async () => {
  const user = newUser();
  const printed = async (format) => (await user.run(["daemon", "status", "-o", format])).stdout;
  expect(await Promise.all(["json", "jsonl", "toon"].map(printed))).toEqual([
    '{\n  "running": false\n}\n',
    '{"running":false}\n',
    "running: false\n",
  ]);
});

test("the completion script asks tenon, which offers commands and flags", async () => {
  const user = newUser();
  expect((await user.run(["completion", "bash"])).stdout).toContain("tenon complete -- ");
  expect((await user.run(["complete", "--", "va"])).stdout).toMatch(/^validate\t/);
  expect((await user.run(["complete", "--", "dev", "--wa"])).stdout).toMatch(/^--watch\t/);
});
