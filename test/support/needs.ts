import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const sharedDir = fileURLToPath(new URL("../../../shared", import.meta.url));

/**
 * Whether a suite that needs more than Node was asked for, by its name or `all` in TENON_SUITES.
 * One that was asked for must fail, not skip, when its programs are missing.
 */
export function wanted(suite, needs) {
  const names = (process.env.TENON_SUITES ?? "").split(",");
  return (
    names.includes(suite) || names.includes("all") || skipped(`the ${suite} suite needs ${needs}; .ci/run runs it`)
  );
}

/** Whether the reference data (schemas and recorded vectors) lies beside the checkout. */
export function hasShared(what) {
  return existsSync(sharedDir) || skipped(`${what} needs the reference data in ../shared`);
}

export function sharedPath(...parts) {
  return join(sharedDir, ...parts);
}

export function sharedJson(...parts) {
  return JSON.parse(readFileSync(sharedPath(...parts), "utf8"));
}

/** The text of the host maker's guide that holds `words`. */
export function guideWith(words) {
  const dir = sharedPath("seeds");
  return readdirSync(dir)
    .map((name) => readFileSync(join(dir, name), "utf8"))
    .find((text) => text.includes(words));
}

function skipped(reason) {
  process.stderr.write(`SKIPPED: ${reason}\n`);
  return false;
}
