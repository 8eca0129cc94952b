import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const made = [];

afterAll(() => {
  for (const dir of made) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder holding `files`, removed when the test file ends. */
export function scratch(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "tenon-")));
  made.push(dir);
  return writeFiles(dir, files);
}

/** Text and bytes are written as they are, anything else as JSON. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return dir;
}
