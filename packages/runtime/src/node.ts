// Taken this way, a built-in costs nothing until it is used, in CommonJS and ESM bundles alike. An import would also
// have the bundler copy every export, which wakes the lazy ones such as `fs.promises`.
import type * as Crypto from "node:crypto";
import type * as Fs from "node:fs";
import type * as Path from "node:path";

export const fs: typeof Fs = process.getBuiltinModule("node:fs");
export const path: typeof Path = process.getBuiltinModule("node:path");

export function crypto(): typeof Crypto {
  return process.getBuiltinModule("node:crypto");
}

export function sha256(text: string): string {
  return crypto().createHash("sha256").update(text).digest("hex");
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(given: string, expected: string): boolean {
  return crypto().timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
