import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { hashInName } from "@tenon/artifact/generation";
import type { Issue } from "@tenon/contract/issue";
import { textsIn } from "@tenon/contract/loose";
import { isInside } from "@tenon/formats/package/containment";
import ignore from "ignore";
import { readSource, relativeTo } from "../place.ts";
import { projectFiles } from "../toolchains/project-files.ts";
import { filesBelow, type Gap, type LateFile } from "./late-files.ts";
import { CARRIED_FOLDER, Layout } from "./layout.ts";
import { findInstalled, manifestIn } from "./packages.ts";
import type { Plan } from "./plan.ts";
import type { Shipping } from "./shipping.ts";
import { filesOfPackages, fits, NOT_RUN, notShipped, shippedWhole } from "./whole-packages.ts";

const NEEDS_COMPILING = /\.(?:[cm]?ts|[jt]sx)$/;

/**
 * Mends the doubts about an adopted project's own code. If they concern only data, its files are added to `plan`.
 * Otherwise this gives a plan that ships it unbundled, provided that Node can run it as it is.
 */
export function shipProject(plan: Plan, entry: string, name: string, shipping: Shipping): Plan | undefined {
  const { projectDir, owners } = plan.layout;
  const doubts = plan.gaps.filter(({ kind }) => kind !== "lasting");
  const reason = doubts[0]?.issue ?? loadedByPackage(plan, entry);
  if (!reason && !shipping.itself) return undefined;
  const reached = [...plan.reads].filter((file) => !owners.of(file) && existsSync(file));
  const own = filesOfProject(projectDir, reached);
  const isPlain = reached.every((file) => isInside(projectDir, file) && !NEEDS_COMPILING.test(file));
  const lasting = plan.gaps.filter((gap) => !doubts.includes(gap));

  if (!isPlain || (!shipping.itself && concernOnlyData(doubts, plan))) {
    if (!shipping.itself && !(doubts.some(isAboutFiles) && fits(own))) return undefined;
    for (const { path, source } of own) if (!plan.files.get(path)) plan.copies.set(path, source);
    if (concernOnlyData(doubts, plan)) plan.gaps = lasting;
    if (!shipping.itself)
      plan.issues.push(shippedWhole("The server is bundled, and its own files are shipped whole", ".", reason));
    return undefined;
  }
  // Code may also import what happens to be installed.
  const imported = [...plan.reads].flatMap((file) => owners.of(file)?.name ?? []);
  const names = new Set([...shipping.dependencies, ...shipping.packages.map(({ name }) => name), ...imported]);
  const layout = new Layout(
    projectDir,
    [...names].flatMap((name) => findInstalled(name, projectDir) ?? []),
  );
  if (!shipping.itself && !fits([...own, ...filesOfPackages(layout)])) {
    plan.issues.push(notShipped("The server", ".", reason));
    return undefined;
  }
  const whole = plan.withoutBundle(entry, name, layout, own);
  whole.issues.push(
    ...plan.issues.filter(({ code, severity }) => code === "import-not-found" && severity === "warning"),
    ...lasting.map(({ issue }) => issue),
    ...(shipping.itself ? [] : [shippedWhole("The server is shipped whole, with its dependencies", ".", reason)]),
  );
  return whole;
}

function isAboutFiles({ kind, issue }: Gap): boolean {
  return kind === "unsure" && issue.code === "file-not-carried";
}

/** Whether the files in doubt can only be read or written: nothing could load one as a module, or start it. */
function concernOnlyData(doubts: Gap[], { loadsByName, scans, layout }: Plan): boolean {
  const mayStart = [...scans].some(
    ([file, { text, resolutions }]) =>
      !layout.owners.of(file) && (resolutions.length > 0 || /child_process|worker_threads|execa/.test(text)),
  );
  return doubts.length > 0 && doubts.every(isAboutFiles) && !loadsByName && !mayStart;
}

/** What npm would publish, if package.json lists that; else the author's files and what their build made. */
function filesOfProject(dir: string, reached: string[]): LateFile[] {
  const topOf = (path: string) => path.split("/")[0];
  const needed = new Set(["package.json", ...reached.map((file) => relativeTo(dir, file))]);
  const tracked = new Set(projectFiles(dir));
  const built = new Set([...needed].filter((path) => !tracked.has(path)).map(topOf));
  const patterns = textsIn(manifestIn(dir).files).map((pattern) => pattern.replace(/^(!?)(?:\.?\/)?/, "$1/"));
  const published = ignore().add(patterns);
  return filesBelow(dir, CARRIED_FOLDER).filter(({ source }) => {
    const path = relativeTo(dir, source);
    if (needed.has(path)) return true;
    if (NOT_RUN.test(`/${path}`) || path.split("/").some((name) => name.startsWith(".") || hashInName(name)))
      return false;
    return patterns.length > 0 ? published.ignores(path) : tracked.has(path) || built.has(topOf(path));
  });
}

/** A framework may find the author's modules by itself. The sign is one that imports it, and that nothing imports. */
function loadedByPackage({ opaque, reads }: Plan, entry: string): Issue | undefined {
  const unreached = (opaque.size > 0 ? filesBelow(dirname(entry), ".") : [])
    .filter(({ path, source }) => /^\.\/[^.].*\/[^/.]+\.[cm]?js$/.test(path) && !reads.has(source))
    .filter(({ path }) => !/\/(?:gen-\w{64}|_*tests?_*|scripts|examples?|dist)\//.test(path))
    .map(({ source }) => readSource(source));
  const isImported = (name: string) =>
    unreached.some((text) => text.includes(`"${name}"`) || text.includes(`'${name}'`));
  return [...opaque.values()].find(({ installed }) => isImported(installed.name))?.reason;
}
