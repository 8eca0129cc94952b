import { statSync } from "node:fs";
import type { Issue } from "@tenon/contract/issue";
import { relativeTo } from "../place.ts";
import { filesBelow, type LateFile } from "./late-files.ts";
import { Layout } from "./layout.ts";
import { findInstalled, type Installed } from "./packages.ts";
import type { Plan } from "./plan.ts";
import { notShipped, type Shipping, shippedWhole } from "./shipping.ts";

/** A generation may hold its files twice, and must still fit in an archive. */
const UNASKED_FILES = 4500;
const UNASKED_BYTES = 64 * 2 ** 20;
/** Nothing loads these, but for TypeScript's own lib.d.ts, and package managers differ on whether they keep them. */
export const NOT_RUN: RegExp =
  /(?<!\/lib(?:\.[\w.]+)?)\.d\.[cm]?ts$|\.(?:[cm]?[jt]s|css)\.map$|\/\.(?:npmignore|gitignore|package-lock\.json)$/;

/** The files of the packages that are shipped whole, each with the chain of packages that leads to it. */
export function filesOfPackages({ placed }: Layout): (LateFile & { chain: string[] })[] {
  return placed.flatMap(({ dir, home, chain }) =>
    filesBelow(dir, home).flatMap((file) => (NOT_RUN.test(file.path) ? [] : { ...file, chain })),
  );
}

/** The packages to ship whole besides `whole`, each with the finding that says so, and findings for those that cannot be. */
export function packagesToShip(
  plan: Plan,
  whole: Installed[],
  shipping: Shipping,
): { added: Map<Installed, Issue>; refusals: Issue[] } {
  const added = new Map<Installed, Issue>();
  const refusals: Issue[] = [];
  let { layout } = plan;
  for (const { installed, reason } of [...plan.opaque.values(), ...withAddons(plan), ...onlyNamed(plan, shipping)]) {
    if (layout.isWhole(installed)) continue;
    const { name } = installed;
    const chosen = [...whole, ...added.keys()];
    const larger = new Layout(layout.projectDir, [...chosen, installed]);
    if (chosen.every((other) => other.name !== name) && isWithinCap(filesOfPackages(larger))) {
      layout = larger;
      added.set(installed, shippedWhole(`${name} is shipped whole, with its dependencies`, name, reason));
    } else refusals.push(notShipped(name, name, reason));
  }
  return { added, refusals };
}

function withAddons({ addons, layout }: Plan): { installed: Installed; reason?: Issue }[] {
  return [...addons.keys()].flatMap((addon) => layout.owners.of(addon) ?? []).map((installed) => ({ installed }));
}

/** Dependencies that the author mentions only in a string, as in `target: "pino-pretty"` or a path into node_modules. */
function onlyNamed(plan: Plan, { dependencies }: Shipping): { installed: Installed; reason?: Issue }[] {
  const { owners, projectDir } = plan.layout;
  const own = [...plan.scans].flatMap(([file, scan]) => (owners.of(file) ? [] : scan));
  const paths = own.flatMap(({ namedPaths }) => namedPaths.map(({ path }) => relativeTo(projectDir, path)));
  const direct = dependencies.flatMap((name) => findInstalled(name, projectDir) ?? []);
  // Such a path also reaches the dependencies of dependencies.
  const byPath = paths.some((path) => path.includes("node_modules"));
  const reachable = byPath ? new Layout(projectDir, direct).whole : plan.loadsByName ? direct : [];
  return reachable.flatMap((installed) => {
    const { name } = installed;
    const mention = new RegExp(
      `(?<!(?:from|import|require|resolve)\\s*\\(?\\s*)(?:["'\`]|node_modules/)${name.replaceAll(".", "\\.")}["'\`/]`,
    );
    return name !== "tenon" && own.some(({ text }) => mention.test(text)) ? { installed } : [];
  });
}

export function isWithinCap(files: LateFile[]): boolean {
  const bytes = () => files.reduce((sum, { source }) => sum + statSync(source).size, 0);
  return files.length <= UNASKED_FILES && bytes() <= UNASKED_BYTES;
}
