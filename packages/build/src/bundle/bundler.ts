import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { distDir } from "../own-files.ts";
import { relativeTo } from "../place.ts";
import type { Bundled } from "../toolchains/toolchain.ts";
import { buildFailure } from "../toolchains/toolchain.ts";
import { Compiler } from "./compiler.ts";
import { Layout } from "./layout.ts";
import { nativeRefusal, optInFor, type Platform, platformCheck, platformOf } from "./native.ts";
import { findInstalled, type Installed } from "./packages.ts";
import { Plan } from "./plan.ts";
import { readShipping, type Shipping } from "./shipping.ts";
import { filesOfPackages, isModest } from "./whole-packages.ts";

/** Makes a project's program self-contained. It stays warm between builds until it is closed. */
export class Bundler {
  readonly #dir: string;
  readonly #compiler = new Compiler();

  constructor(projectDir: string) {
    this.#dir = projectDir;
  }

  /** Adds each file that it read to `reads`, whether or not it fails. */
  async bundle(entry: string, name: string, stagingDir: string, reads: Set<string>): Promise<Bundled> {
    const shipping = readShipping(this.#dir);
    const plan = await this.#plan(join(this.#dir, entry), name, shipping);
    for (const file of plan.reads) reads.add(file);
    const platform = hasErrors(plan.issues) ? undefined : addPackagesAndAddons(plan, shipping);
    if (hasErrors(plan.issues)) throw buildFailure(plan.issues);
    addLauncher(plan, platform);
    write(plan, stagingDir);
    const own = [...plan.scans.keys()].filter((file) => !plan.layout.owners.of(file));
    return {
      file: plan.launchedAs,
      paths: [...plan.files.keys(), ...plan.copies.keys()],
      sources: [...new Set([entry, ...own.map((file) => relativeTo(this.#dir, file))])],
      packageDirs: packageDirsOf(plan),
      awaitsAt: plan.awaitsAt,
      platform,
      issues: plan.issues,
    };
  }

  /** Frees what the last build did not use. */
  trim(): void {
    this.#compiler.trim();
  }

  close(): Promise<void> {
    return this.#compiler.close();
  }

  /** Bundles again each time that a package turns out to need shipping whole. */
  async #plan(entry: string, name: string, shipping: Shipping): Promise<Plan> {
    const whole = [...shipping.packages];
    for (;;) {
      const plan = new Plan(this.#compiler, new Layout(this.#dir, [...whole]));
      await plan.addMain(entry, name);
      const optIns = [...plan.addons].map(([addon, modules]) => optInFor(addon, modules, plan.layout));
      if (hasErrors(plan.issues) || optIns.some((optIn) => !shipping.native.includes(optIn))) return plan;
      const wanted = [...plan.opaque.values(), ...namedButNotImported(plan, shipping)];
      for (const { installed, gap } of wanted) {
        if (plan.layout.isWhole(installed)) continue;
        if (whole.every((other) => other.name !== installed.name) && isModest(installed)) whole.push(installed);
        else plan.issues.push(tooLarge(installed, gap));
      }
      if (whole.length === plan.layout.whole.length) return plan;
      whole.sort((a, b) => (a.name < b.name ? -1 : 1));
    }
  }
}

function packageDirsOf({ bundled, copies, layout }: Plan): string[] {
  const files = [...bundled, ...copies.values()].filter((file) => !isInside(distDir, file));
  return [...new Set(files.flatMap((file) => layout.owners.of(file)?.dir ?? []))].sort();
}

/** Dependencies that the author mentions only in a string, as in `transport: { target: "pino-pretty" }`. */
function namedButNotImported(plan: Plan, { dependencies }: Shipping): { installed: Installed; gap?: Issue }[] {
  if (!plan.loadsByName) return [];
  const { owners, projectDir } = plan.layout;
  const texts = [...plan.scans].filter(([file]) => !owners.of(file)).map(([, { text }]) => text);
  return dependencies.flatMap((name) => {
    const mention = new RegExp(
      `(?<!(?:from|import|require|resolve)\\s*\\(?\\s*)["'\`]${name.replaceAll(".", "\\.")}["'\`/]`,
    );
    const installed = texts.some((text) => mention.test(text)) ? findInstalled(name, projectDir) : undefined;
    return installed && name !== "tenon" ? [{ installed }] : [];
  });
}

function tooLarge({ name }: Installed, gap: Issue | undefined): Issue {
  return {
    path: "package.json",
    ...gap,
    severity: "warning",
    code: "package-not-carried",
    message: `${name} loads files that the build cannot see, and it was not shipped whole: it is large, or there are two versions of it.`,
    fix: `If a call fails for a missing file or module, add "tenon": { "ship": ["${name}"] } to package.json.`,
  };
}

/** Gives the platform that the generation is tied to, if it is. */
function addPackagesAndAddons(plan: Plan, { native }: Shipping): Platform | undefined {
  const { layout } = plan;
  const shipped: string[] = [];
  const refusals = new Map<string, Issue>();
  const admit = (addon: string, optIn: string, modules: string[], packages: string[]): void => {
    if (native.includes(optIn)) shipped.push(addon);
    else if (!refusals.has(optIn)) refusals.set(optIn, nativeRefusal(addon, optIn, modules, packages, layout));
  };
  for (const [addon, modules] of plan.addons) {
    admit(addon, optInFor(addon, modules, layout), modules, []);
    plan.copies.set(layout.pathOf(addon), addon);
  }
  for (const { source, path, chain } of filesOfPackages(layout.whole)) {
    plan.copies.set(path, source);
    if (path.endsWith(".node")) admit(source, chain.find((name) => native.includes(name)) ?? chain[0] ?? "", [], chain);
  }
  plan.issues.push(...refusals.values());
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
