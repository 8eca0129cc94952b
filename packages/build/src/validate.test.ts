import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { validate } from "./validate.ts";

test("the path of a manifest or a SKILL.md stands for its folder, and that of another file is refused", () => {
  const dir = scratch({
    ".claude-plugin/plugin.json": { name: "kit" },
    "skills/greet/SKILL.md": "---\nname: greet\ndescription: Greets.\n---\nHello.\n",
    "notes.txt": "",
  });
  expect(validate(join(dir, ".claude-plugin/plugin.json"), false)).toMatchObject({ directory: dir, status: "valid" });
  expect(validate(join(dir, "skills/greet/SKILL.md"), false)).toMatchObject({
    formats: ["agent-skills"],
    skills: ["greet"],
  });
  for (const path of ["notes.txt", "extension.toml"])
    expect(() => validate(join(dir, path), false)).toThrow(/is not a folder|does not exist/);
});
