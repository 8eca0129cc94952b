import { chmodSync, closeSync, copyFileSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Issue } from "@tenon/contract/issue";

const BOM = "\xEF\xBB\xBF";
const SYSTEM_INTERPRETER = /^#!\s*\/(?:usr\/)?bin\//;

/** A script is shipped in the form that a Unix kernel can start, whichever system wrote it. Sealing makes it executable. */
export function shipFile(source: string, to: string, path: string): Issue[] {
  if (!startOf(source).replace(BOM, "").startsWith("#!")) {
    copyFileSync(source, to);
    // A read-only copy could not be replaced or, on Windows, removed.
    chmodSync(to, statSync(to).mode | 0o200);
    if (!path.endsWith(".sh") || !path.includes("/scripts/")) return [];
    const message = "This script has no #! line, so it cannot be run by its name.";
    return [
      {
        path,
        line: 1,
        column: 1,
        severity: "warning",
        code: "script-not-portable",
        message,
        fix: "Start it with #!/bin/sh.",
      },
    ];
  }
  const script = readFileSync(source, "latin1").replace(/^\xEF\xBB\xBF/, "");
  const [firstLine = ""] = script.split("\n", 1);
  writeFileSync(to, firstLine.endsWith("\r") ? script.replaceAll("\r\n", "\n") : script, "latin1");
  if (SYSTEM_INTERPRETER.test(firstLine)) return [];
  const interpreter = /^#!\s*(\S*)/.exec(firstLine)?.[1] ?? "";
  const place = { path, line: 1, column: 3, source_line: firstLine.trimEnd() };
  const message = `The script is run by ${interpreter}, which other machines may not have there.`;
  return [
    {
      ...place,
      severity: "warning",
      code: "script-not-portable",
      message,
      fix: `Write #!/usr/bin/env ${basename(interpreter)}.`,
    },
  ];
}

function startOf(file: string): string {
  const start = Buffer.alloc(BOM.length + "#!".length);
  const fd = openSync(file, "r");
  try {
    return start.toString("latin1", 0, readSync(fd, start));
  } finally {
    closeSync(fd);
  }
}
