import { commandLine } from "@tenon/contract/shell";
import { PROGRAM_DIR } from "../foreign/staged.ts";
import type { PythonEntry } from "./entry.ts";
import type { PythonProject } from "./project.ts";

/** A JSON string is a Python string too. */
const literal = (text: string): string => JSON.stringify(text);

/**
 * The script that hosts start. It keeps Python from writing bytecode into the generation, and says what is missing
 * when the interpreter is too old or lacks a package. Its syntax is that of every Python 3.
 */
export function launcherFor(entry: PythonEntry, { python, packages }: PythonProject): string {
  const tooOld = `if sys.version_info < (${python?.replace(".", ", ")}):
    sys.exit("This server needs Python ${python} or later, and %s is %s." % (sys.executable, sys.version.split()[0]))
`;
  const install = commandLine({ command: "pip", args: ["install", ...packages] });
  const hint = `except ModuleNotFoundError:
    sys.excepthook(*sys.exc_info())
    sys.exit("This server needs Python packages. Run: %s -m %s" % (sys.executable, ${literal(install)}))
`;
  const start = startLines(entry);
  return `import sys

sys.dont_write_bytecode = True
${python ? tooOld : ""}
import importlib
import operator
import os
import runpy

program = os.path.join(os.path.dirname(os.path.abspath(__file__)), ${literal(PROGRAM_DIR)})
sys.path[0] = os.path.normpath(os.path.join(program, ${literal(entry.root)}))
${packages.length > 0 ? `try:\n${start.map((line) => `    ${line}\n`).join("")}${hint}` : `${start.join("\n")}\n`}`;
}

function startLines({ file, module, call }: PythonEntry): string[] {
  if (!module) return [`runpy.run_path(os.path.join(program, ${literal(file)}), run_name="__main__")`];
  if (!call) return [`runpy.run_module(${literal(module)}, run_name="__main__", alter_sys=True)`];
  return [
    `entry = importlib.import_module(${literal(module)})`,
    `sys.exit(operator.attrgetter(${literal(call)})(entry)())`,
  ];
}
