import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { isProjectFile, projectFiles } from "./project-files.ts";

const own = ["data/build/table.csv", "data/keep.log", "server.py"];
const others = [
  ".env",
  "credentials.json",
  "data/debug.log",
  "dist/bin",
  "node_modules/a/a.js",
  "server.py~",
  "a/__pycache__/a.pyc",
];
const files = {
  ...Object.fromEntries([...own, ...others].map((path) => [path, ""])),
  ".gitignore": "credentials.json\r\n*.log\r\n",
  "data/.gitignore": "!keep.log\n",
};

it("lists and watches the same files: those that are not hidden, installed, built or ignored", () => {
  const dir = scratch(files);
  expect(projectFiles(dir)).toEqual(own);
  expect([...own, ...others].filter((path) => isProjectFile(path, dir))).toEqual(own);
});

it("passes over a virtual environment of any name, and links that loop, dangle or leave the project", () => {
  const dir = scratch({ "server.py": "", "py311/pyvenv.cfg": "", "py311/lib/a.py": "" });
  const outside = scratch({ "key.pem": "" });
  const links = {
    loop: dir,
    dangling: "nowhere",
    itself: "itself",
    out: outside,
    "key.pem": join(outside, "key.pem"),
    "alias.py": "server.py",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(dir, name));
  expect(projectFiles(dir)).toEqual(["alias.py", "server.py"]);
});
