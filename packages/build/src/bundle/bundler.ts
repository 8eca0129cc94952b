import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { distDir } from "../own-files.ts";
import { relativeTo } from "../place.ts";
import { type Bundled, type BundleOptions, buildFailure } from "../toolchains/toolchain.ts";
import { Compiler } from "./compiler.ts";
import type { DebugBuild } from "./debug-map.ts";
import { Layout } from "./layout.ts";
import { nativeFinding, optInFor, type Platform, platformCheck, platformOf } from "./native.ts";
import { onDisk } from "./packages.ts";
import { Plan } from "./plan.ts";
import { EVERY_MEMBER } from "./scan.ts";
import { readShipping, type Shipping } from "./shipping.ts";
import { filesOfPackages, packagesToShip } from "./whole-packages.ts";
import { runsUnbundled, shipProject } from "./whole-project.ts";

/** Makes a project's program self-contained. It stays warm between builds until it is closed. */
export class Bundler {
  readonly #dir: string;
  readonly #monorepoRoot: string | undefined;
  readonly #compiler: Compiler;

  constructor(projectDir: string, monorepoRoot?: string, debug?: DebugBuild) {
    this.#compiler = new Compiler(monorepoRoot, debug);
    this.#monorepoRoot = monorepoRoot;
    this.#dir = projectDir;
  }

  /** Adds each file that it read to `reads`, whether or not it fails. */
  async bundle(
    entry: string,
    name: string,
    stagingDir: string,
    reads: Set<string>,
    { adopted = false, unbundled = false }: BundleOptions,
  ): Promise<Bundled> {
    const shipping = readShipping(this.#dir, adopted);
    shipping.itself ||= unbundled;
    const plan = await this.#plan(join(this.#dir, entry), name, shipping, adopted);
    const shared = new Map<string, string>();
    for (const file of [...plan.reads].map(onDisk)) {
      reads.add(file);
      const path = plan.layout.owners.sharedPath(file, this.#monorepoRoot);
      if (path === undefined) continue;
      shared.set(path, relativeTo(this.#dir, file));
      // It says which file an import of the package means.
      reads.add(join(plan.layout.owners.of(file)?.dir ?? "", "package.json"));
    }
    const platform = hasErrors(plan.issues) ? undefined : addPackagesAndAddons(plan, shipping, adopted);
    if (hasErrors(plan.issues)) throw buildFailure(plan.issues);
    addLauncher(plan, platform);
    write(plan, stagingDir);
    const own = [...plan.scans.keys()].filter((file) => !plan.layout.owners.of(file));
    return {
      file: plan.launchedAs,
      paths: [...plan.files.keys(), ...plan.copies.keys()],
      sources: [...new Set([entry, ...own.map((file) => relativeTo(this.#dir, file))])],
      shared,
      packageDirs: packageDirsOf(plan),
      variables: [...new Set([...plan.scans.values()].flatMap(({ variables }) => variables))].sort(),
      plainZod: plainZodOf(plan),
      mayGoUnbundled: plan.bundled.size > 0 && runsUnbundled(plan),
      awaitsAt: plan.awaitsAt,
      platform,
      issues: plan.issues,
    };
  }

  /** Frees what the last build did not use. */
  trim(): void {
    this.#compiler.trim();
  }

  /** Readies a quicker way to repeat the last build. */
  warm(): void {
    this.#compiler.warm();
  }

  close(): Promise<void> {
    return this.#compiler.close();
  }

  /** Bundles again each time that a package turns out to need shipping whole. */
  async #plan(entry: string, name: string, shipping: Shipping, adopted: boolean): Promise<Plan> {
    const whole = [...shipping.packages];
    const notices: Issue[] = [];
    for (;;) {
      const plan = new Plan(this.#compiler, new Layout(this.#dir, whole));
      await plan.addMain(entry, name);
      const unbundled = adopted ? shipProject(plan, entry, name, shipping) : undefined;
      if (unbundled) return unbundled;
      await plan.addPrograms();
      plan.issues.push(...plan.gaps.flatMap(({ kind, issue }) => (kind === "risky" ? [] : issue)));
      const optIns = [...plan.addons].map(([addon, modules]) => optInFor(addon, modules, plan.layout));
      if (!adopted && optIns.some((optIn) => !shipping.native.includes(optIn))) return plan;
      const { added, refusals } = packagesToShip(plan, whole, shipping);
      whole.push(...added.keys());
      notices.push(...added.values());
      if (added.size > 0) continue;
      plan.issues.push(...refusals, ...notices);
      return plan;
    }
  }
}

/** Code that has Zod's classes or its registry, or all of it, may patch them. */
function plainZodOf({ zod, layout }: Plan): string | undefined {
  const [only, ...others] = zod;
  const mayPatch = (member: string) =>
    /^(?:Zod(?!Error|Issue)|core$|globalRegistry$)/.test(member) || member === EVERY_MEMBER;
  if (!only || others.length > 0 || layout.whole.length > 0 || [...only.members].some(mayPatch)) return undefined;
  return `${only.key} ${only.file}`;
}

function packageDirsOf({ bundled, copies, layout }: Plan): string[] {
  const files = [...bundled, ...copies.values()].filter((file) => !isInside(distDir, file));
  const ownerOf = (file: string) => layout.owners.of(file) ?? layout.owners.of(onDisk(file));
  return [...new Set(files.flatMap((file) => ownerOf(file)?.dir ?? []))].sort();
}

/** Gives the platform that the generation is tied to, if it is. */
function addPackagesAndAddons(plan: Plan, { native }: Shipping, adopted: boolean): Platform | undefined {
  const { layout } = plan;
  const shipped: string[] = [];
  const findings = new Map<string, Issue>();
  const admit = (addon: string, optIn: string, modules: string[], packages: string[]): void => {
    shipped.push(addon);
    if (native.includes(optIn) || findings.has(optIn)) return;
    findings.set(optIn, {
      ...nativeFinding(addon, optIn, modules, packages, layout),
      severity: adopted ? "warning" : "error",
    });
  };
  for (const [addon, modules] of plan.addons) {
    admit(addon, optInFor(addon, modules, layout), modules, []);
    plan.copies.set(layout.pathOf(addon), addon);
  }
  for (const { source, path, chain } of filesOfPackages(layout)) {
    plan.copies.set(path, source);
    if (path.endsWith(".node")) admit(source, chain.find((name) => native.includes(name)) ?? chain[0] ?? "", [], chain);
  }
  plan.issues.push(...findings.values());
  return shipped.length > 0 ? platformOf(shipped) : undefined;
}

function addLauncher({ files, outFile, launchedAs }: Plan, platform: Platform | undefined): void {
  const check = platform ? platformCheck(platform) : "";
  if (outFile !== launchedAs) {
    files.set(launchedAs, `${check}export default (await (await import("./${outFile}")).default)?.default;\n`);
  } else if (check) {
    // At the end of the banner's line, so that the source map still holds.
    const checked = String(files.get(outFile)).replace(/^(?:#!.*\n)?.*/, (head) => head + check);
    files.set(outFile, checked);
  }
}

function write({ files, copies }: Plan, stagingDir: string): void {
  const folders = new Set([...files.keys(), ...copies.keys()].map(dirname));
  for (const folder of folders) if (folder !== ".") mkdirSync(join(stagingDir, folder), { recursive: true });
  for (const [path, content] of files) writeFileSync(join(stagingDir, path), content);
  for (const [path, source] of copies) copyFileSync(source, join(stagingDir, path));
}
