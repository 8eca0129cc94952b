import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { textsIn } from "@tenon/contract/loose";
import { isInside } from "@tenon/formats/package/containment";
import ignore from "ignore";
import { readSource, relativeTo } from "../place.ts";
import { projectFiles } from "../toolchains/project-files.ts";
import { filesBelow, type Gap, type LateFile } from "./late-files.ts";
import { CARRIED_FOLDER, Layout } from "./layout.ts";
import { findInstalled, packageJsonIn } from "./packages.ts";
import type { Plan } from "./plan.ts";
import { notShipped, type Shipping, shippedWhole } from "./shipping.ts";
import { filesOfPackages, isWithinCap, NOT_RUN } from "./whole-packages.ts";

const NEEDS_COMPILING = /\.(?:[cm]?ts|[jt]sx)$/;

/**
 * Mends the doubts about an adopted project's own code. If they concern only data, its files are added to `plan`.
 * Otherwise this gives a plan that ships it unbundled, provided that Node can run it as it is.
 */
export function shipProject(plan: Plan, entry: string, name: string, shipping: Shipping): Plan | undefined {
  const { projectDir, owners } = plan.layout;
  const doubts = plan.gaps.filter(({ kind }) => kind !== "lasting");
  const lasting = plan.gaps.filter(({ kind }) => kind === "lasting");
  const reason = doubts[0]?.issue ?? loadedByPackage(plan, entry);
  if (!reason && !shipping.itself) return undefined;
  const own = filesOfProject(plan);
  const notice = (what: string) => (shipping.itself ? [] : [shippedWhole(what, ".", reason)]);
  const onlyData = concernOnlyData(doubts, plan);

  if (runsUnbundled(plan) && (shipping.itself || !onlyData)) {
    // Code may also import what happens to be installed.
    const imported = [...plan.reads].flatMap((file) => owners.of(file)?.name ?? []);
    const names = new Set([...shipping.dependencies, ...shipping.packages.map(({ name }) => name), ...imported]);
    const packages = [...names].flatMap((name) => findInstalled(name, projectDir) ?? []);
    const layout = new Layout(projectDir, packages);
    if (shipping.itself || isWithinCap([...own, ...filesOfPackages(layout)])) {
      const whole = plan.withoutBundle(entry, name, layout, own);
      whole.issues.push(
        ...plan.issues.filter(({ code, severity }) => code === "import-not-found" && severity === "warning"),
        ...lasting.map(({ issue }) => issue),
        ...notice("The server is shipped whole, with its dependencies"),
      );
      return whole;
    }
    plan.issues.push(notShipped("The server", ".", reason));
  }
  if (shipping.itself || (doubts.some(isAboutFiles) && isWithinCap(own))) {
    for (const { path, source } of own) if (!plan.files.get(path)) plan.copies.set(path, source);
    if (onlyData) plan.gaps = lasting;
    plan.issues.push(...notice("The server is bundled, and its own files are shipped whole"));
  }
  return undefined;
}

/** Whether the author's modules are all JavaScript, and all in the project. */
export function runsUnbundled({ scans, layout }: Plan): boolean {
  const own = [...scans.keys()].filter((file) => !layout.owners.of(file));
  return own.every((file) => isInside(layout.projectDir, file) && !NEEDS_COMPILING.test(file));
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
function filesOfProject({ reads, layout }: Plan): LateFile[] {
  const dir = layout.projectDir;
  const reached = [...reads].filter((file) => !layout.owners.of(file) && existsSync(file));
  const topOf = (path: string) => path.split("/")[0];
  const needed = new Set(["package.json", ...reached.map((file) => relativeTo(dir, file))]);
  const tracked = new Set(projectFiles(dir));
  const built = new Set([...needed].filter((path) => !tracked.has(path)).map(topOf));
  const patterns = textsIn(packageJsonIn(dir).files).map((pattern) => pattern.replace(/^(!?)(?:\.?\/)?/, "$1/"));
  const published = ignore().add(patterns);
  const hiddenButListed = ignore().add(patterns.filter((pattern) => /\/\.[^./]/.test(pattern)));
  return filesBelow(dir, CARRIED_FOLDER).filter(({ source }) => {
    const path = relativeTo(dir, source);
    if (needed.has(path)) return true;
    const isHidden = (built.has(topOf(path)) ? path : `/${path}`).includes("/.");
    if (NOT_RUN.test(`/${path}`) || (isHidden && !hiddenButListed.ignores(path))) return false;
    return patterns.length > 0 ? published.ignores(path) : tracked.has(path) || built.has(topOf(path));
  });
}

/** A framework may find the author's modules by itself. The sign is one that imports it, and that nothing imports. */
function loadedByPackage({ opaque, reads }: Plan, entry: string): Issue | undefined {
  const unreached = (opaque.size > 0 ? filesBelow(dirname(entry), ".") : [])
    .filter(({ path, source }) => /^\.\/[^.].*\/[^/.]+\.[cm]?js$/.test(path) && !reads.has(source))
    .filter(({ path }) => !/\/(?:_*tests?_*|scripts|examples?|dist)\//.test(path))
    .map(({ source }) => readSource(source));
  const isImported = (name: string) =>
    unreached.some((text) => text.includes(`"${name}"`) || text.includes(`'${name}'`));
  return [...opaque.values()].find(({ installed }) => isImported(installed.name))?.reason;
}
