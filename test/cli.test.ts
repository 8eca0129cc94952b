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
