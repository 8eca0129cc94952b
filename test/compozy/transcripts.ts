import { readFileSync } from "node:fs";
import { sharedPath } from "../support/needs.ts";

/** The steps of an exchange that was recorded with one of Compozy's own SDKs. */
export function transcript(name) {
  const text = readFileSync(sharedPath("vectors", "compozy", "wire", `${name}.ndjson`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
