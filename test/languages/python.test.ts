import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { newUser, packageDir, start } from "../support/user.ts";
import { languagesWanted, manifestOf, outputOf } from "./support.ts";

const project = (more, head = "") => ({
  "pyproject.toml": `[project]\nname = "Tide_Tables"\nversion = "2.0rc1"\n${more}\n[project.scripts]\ntides = "tides.cli:main"\n`,
  "src/tides/__init__.py": "",
  "src/tides/stdio_mcp.py": readFileSync(join(packageDir, "templates/tool-provider-python/stdio_mcp.py")),
  "src/tides/table.txt": "High at noon",
  "src/tides/cli.py": `${head}
from pathlib import Path
from .stdio_mcp import Tool, serve

def tide():
    return Path(__file__).with_name("table.txt").read_text()

def main():
    serve("x", "0", [Tool(tide, "Give the tide.", {})])
`,
  ".env": "TOKEN=hunter2",
});

describe.skipIf(!languagesWanted())("a Python package", () => {
  it("ships with its data, says what it needs, and writes no bytecode under any host", async () => {
    const user = newUser(
      project('requires-python = ">=3.9"\ndependencies = ["pip>=1", "own @ https://me:hunter2@example.com/own.zip"]'),
    );
    const built = await user.json(["build"]);
    const { name, version, program } = manifestOf(built);
    expect([name, version, program.needs]).toEqual([
      "tide-tables",
      "2.0.0-rc1",
      ["Python 3.9 or later", "Python packages: pip>=1, own"],
    ]);

    const files = () => readdirSync(built.generation_dir, { recursive: true }).sort();
    const before = files();
    expect(before).not.toContain("program/.env");
    const bare = { input: "", env: user.env, cwd: user.dir };
    expect(await start("python3", [join(built.generation_dir, program.entry)], bare).exited).toMatchObject({ code: 0 });
    expect(files()).toEqual(before);
    expect(await outputOf(user, ["call", "tide", built.generation_dir])).toBe("High at noon\n");
  });

  it.each([
    ['dependencies = ["absent-package>=2"]', "import absent_package", "-m pip install 'absent-package>=2'"],
    ['requires-python = ">=3.99"', "", "needs Python 3.99 or later"],
  ])("with %s says what the machine lacks", async (declared, head, message) => {
    expect((await newUser(project(declared, head)).failure(["build"])).message).toContain(message);
  });
});
