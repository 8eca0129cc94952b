import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { newUser, start } from "../support/user.ts";
import { fixturePath } from "./support.ts";

const tsc = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));

test("the installed declarations infer inputs, outputs, settings and permissions", async () => {
  const user = newUser();
  await user.json(["init", "typed"]);
  const project = `${user.dir}/typed`;
  for (const name of ["typed", "conformance", "faulty"])
    cpSync(fixturePath(`${name}/src`), `${project}/src/${name}`, { recursive: true });
  user.write({ "typed/check.json": { extends: "./tsconfig.json", include: ["src"] } });
  const { code, stdout } = await start(process.execPath, [tsc, "-p", `${project}/check.json`], { input: "" }).exited;
  expect([stdout, code]).toEqual(["", 0]);
});
