import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import type { Place } from "../place.ts";
import { placeAtLine, placeAtOffset, readSource } from "../place.ts";
import type { Bundled, Job } from "../toolchains/toolchain.ts";
import type { DescribeOutcome } from "./describer.ts";

const LOAD_LATER = "Loading the module must only declare the extension. Do the work inside a tool, or in `onStart`.";

/** Why the author's code gave no definition, at the place in their source that is to blame. */
export function loadFault(
  { report, junk, stderr, exit }: DescribeOutcome,
  bundled: Bundled,
  job: Job,
): Issue | undefined {
  const at = (place: Place | undefined, code: string, message: string, fix: string): Issue => ({
    ...(place ?? { path: bundled.sources[0] ?? "" }),
    severity: "error",
    code,
    message,
    fix,
  });
  if (report?.kind === "threw") {
    const fix = `Fix that error. ${LOAD_LATER} No setting is available before then.`;
    return at(blame(report.stack, bundled, job), "import-threw", `Loading the extension threw ${report.message}`, fix);
  }
  if (report?.kind === "exited") {
    const message = `The extension ended its process while it loaded, with ${report.message}.${lastWords(stderr)}`;
    return at(blame(report.stack, bundled, job), "import-exited", message, `Throw instead of exiting. ${LOAD_LATER}`);
  }
  if (report?.kind === "stalled") {
    return at(
      bundled.awaitsAt,
      "describe-timeout",
      "A top-level await never settles, so the extension hangs while it loads.",
      LOAD_LATER,
    );
  }
  if (!report && exit) {
    const message = `The extension died while it loaded, with ${exit.signal ?? `code ${exit.code}`}.${lastWords(stderr)}`;
    return at(undefined, "import-exited", message, LOAD_LATER);
  }
  if (!report) {
    const message = `The extension did not describe itself within ${job.timeoutMs / 1000} s: it hangs while it loads.`;
    const place = blame(stderr, bundled, job) ?? bundled.awaitsAt;
    return at(place, "describe-timeout", message, `${LOAD_LATER} If it is only slow, raise --timeout.`);
  }
  if (junk.trim() === "") return undefined;
  const [line = ""] = junk.trim().split("\n", 1);
  const message = `The extension wrote ${JSON.stringify(line.slice(0, 200))} straight to stdout while it loaded, which would corrupt the protocol.`;
  return at(findText(line, bundled, job), "describe-junk", message, "Write it to stderr, as with console.error().");
}

/** The innermost frame of a stack that lies in the author's own code, or in a package of the same monorepo. */
function blame(stack: string, { paths, sources, shared }: Bundled, { dir, stagingDir }: Job): Place | undefined {
  const maps = new Map<string, SourceMap>();
  for (const [, location = "", line, column] of stack.matchAll(/^\s*at .*?([^\s(]+):(\d+):(\d+)\)?$/gm)) {
    const path = paths.find(
      (path) => path.endsWith(".map") && `${location}.map`.replaceAll("\\", "/").endsWith(`/${path}`),
    );
    if (!path) continue;
    const map = maps.get(path) ?? new SourceMap(JSON.parse(readFileSync(join(stagingDir, path), "utf8")));
    maps.set(path, map);
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry)) continue;
    const source = sources.includes(entry.originalSource) ? entry.originalSource : shared.get(entry.originalSource);
    if (source) return placeAtLine(dir, source, entry.originalLine + 1, entry.originalColumn + 1);
  }
  return undefined;
}

function findText(text: string, { sources, shared }: Bundled, { dir }: Job): Place | undefined {
  for (const path of [...sources, ...shared.values()]) {
    const source = readSource(join(dir, path));
    if (source.includes(text)) return placeAtOffset(path, source, source.indexOf(text));
  }
  return undefined;
}

function lastWords(stderr: string): string {
  const lines = stderr.trim().split("\n").slice(-5);
  return lines[0] ? ` Its last output:\n${lines.map((line) => `  ${line.slice(0, 200)}`).join("\n")}` : "";
}
