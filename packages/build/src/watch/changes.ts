import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Builder, BuildResult } from "../pipeline/builder.ts";
import { isShipped } from "../pipeline/shipped.ts";
import { relativeTo } from "../place.ts";
import { tenonToolchain } from "../toolchains/tenon.ts";

/** `now` makes the build in progress obsolete; `later` may change nothing, so that build is left to finish. */
export type Urgency = "now" | "later" | "none";

interface Fingerprint {
  stamp: string;
  content: string;
  modifiedAt: number;
  /** It was last rewritten, unchanged, while a build ran. */
  isEcho?: boolean;
}

const DIGESTED_BYTES = 1024 * 1024;
const MAY_BE_IMPORTED = /\.(?:[cm]?[jt]sx?|json)$/;

/** Decides which file events call for a build. */
export class Changes {
  readonly #builder: Builder;
  readonly #hasBuildCommand: boolean;
  readonly #inputs = new Set<string>();
  readonly #others = new Set<string>();
  readonly #known = new Map<string, Fingerprint>();
  /** Whether the last build wanted something that it did not find. */
  #isLacking = true;
  #busyUntil = 0;

  constructor(builder: Builder, hasBuildCommand: boolean) {
    this.#builder = builder;
    this.#hasBuildCommand = hasBuildCommand;
  }

  /** False when the event can be ignored outright. */
  note(file: string, isStructural: boolean): boolean {
    const { dir, toolchain = tenonToolchain } = this.#builder;
    const path = relativeTo(dir, file);
    const isBundled = toolchain === tenonToolchain;
    // What a running build reads is not all known yet.
    const mayBeRead = isBundled && this.#busyUntil > Date.now() && MAY_BE_IMPORTED.test(path);
    if (this.#builder.hasRead(file) || isShipped(path) || toolchain.isSource(path, dir)) this.#inputs.add(file);
    else if (mayBeRead || (isStructural && (isBundled || path.startsWith("node_modules")))) this.#others.add(file);
    else return false;
    return true;
  }

  /** What the events noted since the last call amount to. */
  take(): Urgency {
    const changed = [...this.#inputs].filter((file) => this.#hasChanged(file));
    const mayMatter = [...this.#others].some(
      (file) => existsSync(file) && (this.#isLacking || this.#isBesideARead(file)),
    );
    this.#inputs.clear();
    this.#others.clear();
    if (changed.length > 0) return "now";
    return mayMatter && !this.#isOwnWork(Date.now()) ? "later" : "none";
  }

  async during(build: Promise<BuildResult>): Promise<BuildResult> {
    this.#busyUntil = Number.POSITIVE_INFINITY;
    this.#isLacking = true;
    try {
      const result = await build;
      this.#isLacking = result.issues.some(({ code }) => code === "file-not-carried");
      return result;
    } finally {
      this.#busyUntil = Date.now();
    }
  }

  #hasChanged(file: string): boolean {
    const before = this.#known.get(file);
    const now = fingerprintOf(file);
    this.#known.set(file, now);
    if (before?.content !== now.content) return true;
    // The first time, it may have been changed and changed back, as by two branch switches, and read in between.
    now.isEcho = before.stamp === now.stamp ? before.isEcho : this.#isOwnWork(now.modifiedAt);
    return before.stamp !== now.stamp && !(now.isEcho && before.isEcho);
  }

  /** A project's own build command may rewrite a source, unchanged, every time that it runs. */
  #isOwnWork(time: number): boolean {
    return (this.#hasBuildCommand || this.#builder.toolchain !== tenonToolchain) && time <= this.#busyUntil;
  }

  /** A new file there may join a folder that is carried whole, or win an import over another. */
  #isBesideARead(file: string): boolean {
    const folders = [dirname(file), dirname(dirname(file))];
    return [...this.#builder.reads].some((read) => folders.includes(dirname(read)));
  }
}

function fingerprintOf(file: string): Fingerprint {
  try {
    const stats = statSync(file);
    const stamp = `${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs}`;
    const isSmall = stats.isFile() && stats.size <= DIGESTED_BYTES;
    const content = isSmall ? createHash("sha256").update(readFileSync(file)).digest("hex") : stamp;
    return { stamp, content, modifiedAt: stats.mtimeMs };
  } catch {
    return { stamp: "", content: "", modifiedAt: 0 };
  }
}
