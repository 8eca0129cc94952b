import { type Stats, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isInside } from "@tenon/formats/package/containment";
import { type FSWatcher, watch } from "chokidar";
import { isLitter } from "../pipeline/shipped.ts";
import { relativeTo } from "../place.ts";

/** Too large to watch. */
const PACKAGE_FOLDERS = ["node_modules", "site-packages"];
/** What a package manager writes there when an install is complete. */
const INSTALL_RECORDS = [".package-lock.json", ".modules.yaml", ".yarn-state.yml", ".yarn-integrity"].map(
  (name) => `node_modules/${name}`,
);
/** How long the folders must have been still before they are watched anew. */
const STILL_MS = 200;
const FOLDER = "folder";

interface FileEventOptions {
  dir: string;
  outputDir: string;
  monorepoRoot?: string;
  pollMs?: number;
  /** Something happened at this absolute path. `isStructural` when it has appeared or gone. False if that is of no interest. */
  onEvent(path: string, isStructural: boolean): boolean;
  /** Packages were installed at the monorepo's root. */
  onInstall(): void;
  onError(error: unknown): void;
}

/**
 * The system watches a folder, not its name, so one that is quickly deleted and made again, as by a branch switch, can
 * fall silent for good. After folders have come or gone the project is therefore watched anew, and compared with what
 * was last seen of it.
 */
export class FileEvents {
  readonly #options: FileEventOptions;
  readonly #stamps = new Map<string, string>();
  /** Files outside the project. */
  readonly #followed = new Set<string>();
  /** The stamps of the install records at the monorepo's root, where the project's packages are installed. */
  #installed: string;
  #watcher: FSWatcher | undefined;
  #opening: Promise<void> = Promise.resolve();
  #renewal: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: FileEventOptions) {
    this.#options = options;
    this.#installed = this.#installStamp();
  }

  /** Resolves once every change from then on will be seen. */
  async open(): Promise<void> {
    for (const path of await this.#watchAnew()) this.#stamps.set(path, stampOf(path));
  }

  /** Also follows these files, wherever they are. They were read at `readAt`, or just after. */
  follow(files: Iterable<string>, readAt: number): void {
    const { dir, onEvent } = this.#options;
    for (const file of files) {
      if (isInside(dir, file) || this.#followed.has(file) || /[\\/]node_modules[\\/]/.test(file)) continue;
      this.#followed.add(file);
      this.#stamps.set(file, stampOf(file));
      this.#watcher?.add(file);
      if ((statsOf(file)?.ctimeMs ?? 0) >= readAt) onEvent(file, false);
    }
  }

  /** Looks at what has no watched folder above it to tell when it is replaced. */
  checkRoots(): void {
    this.#compare([this.#options.dir, ...this.#followed]);
    const before = this.#installed;
    this.#installed = this.#installStamp();
    if (this.#installed !== before) this.#options.onInstall();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#renewal);
    await this.#opening;
    await this.#watcher?.close();
  }

  /** Gives every path that is watched. */
  async #watchAnew(): Promise<string[]> {
    const { dir, pollMs, onError } = this.#options;
    await this.#watcher?.close();
    const polling = { backend: "polling" as const, pollingInterval: pollMs, pollingBinaryInterval: pollMs };
    const watcher = watch([dir, ...this.#followed], {
      ...(pollMs !== undefined && polling),
      ignored: (path) => this.#isSkipped(path),
      ignoreInitial: true,
      atomic: false,
      ignorePermissionErrors: true,
    });
    this.#watcher = watcher;
    watcher.on("error", onError).on("all", (event, path) => this.#tell(path, event !== "change"));
    // chokidar holds back a change that follows another within 50 ms, and an editor's truncate and write are two.
    watcher.on("raw", (event, name, details) => {
      const { watchedPath } = details as { watchedPath?: string };
      const path = watchedPath && name ? join(watchedPath, name) : undefined;
      if (path && !this.#isSkipped(path)) this.#tell(path, event === "rename" && this.#isFolder(path));
    });
    await new Promise<void>((resolve) => watcher.once("ready", resolve));
    const watched = Object.entries(watcher.getWatched());
    return [dir, ...watched.flatMap(([folder, names]) => names.map((name) => join(folder, name)))];
  }

  #installStamp(): string {
    const { monorepoRoot: root } = this.#options;
    return root ? [...INSTALL_RECORDS, ".pnp.cjs"].map((path) => stampOf(join(root, path))).join() : "";
  }

  #compare(paths: Iterable<string>): void {
    for (const path of paths) {
      const [before = "", now] = [this.#stamps.get(path), stampOf(path)];
      if (before !== now) this.#tell(path, !before || !now || now.startsWith(FOLDER));
    }
  }

  #tell(path: string, isStructural: boolean): void {
    const { dir, onEvent, onError } = this.#options;
    const wasFolder = this.#isFolder(path);
    const stamp = stampOf(path);
    if (stamp) this.#stamps.set(path, stamp);
    else this.#stamps.delete(path);
    const isRoot = path === dir || this.#followed.has(path);
    const matters = onEvent(path, isStructural) && (wasFolder || this.#isFolder(path));
    if (!isStructural || !(matters || isRoot) || this.#isClosed) return;
    clearTimeout(this.#renewal);
    this.#renewal = setTimeout(() => {
      const renew = async () => this.#compare(new Set([...(await this.#watchAnew()), ...this.#stamps.keys()]));
      this.#opening = this.#opening.then(renew).catch(onError);
    }, STILL_MS);
  }

  #isFolder(path: string): boolean {
    return this.#stamps.get(path)?.startsWith(FOLDER) ?? false;
  }

  #isSkipped(path: string): boolean {
    const { dir, outputDir } = this.#options;
    const names = isInside(dir, path) ? relativeTo(dir, path).split("/") : [basename(path)];
    const isPackage =
      names.slice(0, -1).some((name) => PACKAGE_FOLDERS.includes(name)) && !INSTALL_RECORDS.includes(names.join("/"));
    const isOutput = isInside(outputDir, path) && /^(?:gen|\.staging)-/.test(relativeTo(outputDir, path));
    return isPackage || isOutput || names.some(isLitter) || isInside(join(dir, "dist"), path);
  }
}

/** Differs once a file has been written, or a folder replaced. Empty when there is nothing. */
function stampOf(path: string): string {
  const stats = statsOf(path);
  if (!stats) return "";
  return stats.isDirectory() ? `${FOLDER} ${stats.ino}` : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.mode}`;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
