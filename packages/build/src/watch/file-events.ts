import { basename, join } from "node:path";
import { isInside } from "@tenon/formats/package/containment";
import { watch } from "chokidar";
import { isLitter } from "../pipeline/shipped.ts";
import { relativeTo } from "../place.ts";

/** What a package manager writes when an install is complete. The rest of node_modules is too large to watch. */
const INSTALL_RECORD = /^node_modules\/\.(?:package-lock\.json|modules\.yaml|yarn-state\.yml|yarn-integrity)$/;

export interface FileEventOptions {
  dir: string;
  outputDir: string;
  pollMs?: number;
  /** Something happened at this absolute path. `isStructural` when it has appeared or gone. */
  onEvent(path: string, isStructural: boolean): void;
  onError(error: unknown): void;
}

export interface FileEvents {
  /** Also follows these files, wherever they are. */
  follow(files: Iterable<string>): void;
  close(): Promise<void>;
}

/** Resolves once every change from then on will be seen. */
export async function watchFiles({ dir, outputDir, pollMs, onEvent, onError }: FileEventOptions): Promise<FileEvents> {
  const followed = new Set<string>();
  const isOutput = (path: string): boolean =>
    isInside(join(dir, "dist"), path) ||
    (isInside(outputDir, path) && /^(?:gen|\.staging)-/.test(relativeTo(outputDir, path)));
  const isSkipped = (path: string): boolean => {
    const names = isInside(dir, path) ? relativeTo(dir, path).split("/") : [basename(path)];
    const isPackage = names.slice(0, -1).includes("node_modules") && !INSTALL_RECORD.test(names.join("/"));
    return isPackage || names.some(isLitter) || isOutput(path);
  };
  const backend =
    pollMs === undefined ? {} : { backend: "polling" as const, pollingInterval: pollMs, pollingBinaryInterval: pollMs };
  const watcher = watch(dir, {
    ...backend,
    ignored: isSkipped,
    ignoreInitial: true,
    atomic: false,
    ignorePermissionErrors: true,
  });

  watcher.on("error", onError).on("all", (event, path) => onEvent(path, event !== "change"));
  // chokidar holds back a change that follows another within 50 ms, and an editor's truncate and write are two.
  watcher.on("raw", (_event, name, details) => {
    const { watchedPath } = details as { watchedPath?: string };
    if (watchedPath && name && !isSkipped(join(watchedPath, name))) onEvent(join(watchedPath, name), false);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return {
    follow(files) {
      const outside = [...files].filter(
        (file) => !isInside(dir, file) && !followed.has(file) && !/[\\/]node_modules[\\/]/.test(file),
      );
      for (const file of outside) followed.add(file);
      if (outside.length > 0) watcher.add(outside);
    },
    close: () => watcher.close(),
  };
}
