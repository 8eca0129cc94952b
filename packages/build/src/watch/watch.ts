import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, TenonError } from "@tenon/contract/error";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { Builder, type BuildOptions, type BuildResult } from "../pipeline/builder.ts";
import { StaleGenerations } from "../pipeline/pruning.ts";
import { Changes } from "./changes.ts";
import { FileEvents } from "./file-events.ts";

export interface WatchOptions extends BuildOptions {
  /** Polls at this interval, for file systems that send no events. */
  pollMs?: number;
  signal: AbortSignal;
  /**
   * Gets each new generation, and rejects if it could not be put to work. The next build does not wait for it.
   * It may give the hashes of older generations that are still at work, which are then not pruned.
   */
  onBuild(result: BuildResult): Promise<string[]> | Promise<void>;
  /** Gets every failure, those of `onBuild` too. None of them ends the watch. */
  onError(error: unknown): unknown;
}

/** Long enough to take an editor's truncate and write as one change. */
const SETTLE_MS = 2;
/** Leaves the processor to the first call of the new generation. */
const IDLE_DELAY_MS = 20;
/** How often to look for what sends no event: the project being moved, and its generation deleted. */
const PULSE_MS = 500;
const MOST_RETRIES = 5;

/** Builds now and after every change, until the signal aborts. */
export async function watch(options: WatchOptions): Promise<void> {
  const { signal, pollMs } = options;
  const builder = new Builder(options);
  const changes = new Changes(builder, options.buildCommand !== undefined);
  const stale = new StaleGenerations(builder.dir);
  let running: AbortController | undefined;
  let settling: NodeJS.Timeout | undefined;
  let tidying: NodeJS.Timeout | undefined;
  let isDue = true;
  let wake = (): void => {};
  /** The generation last handed over, unless something has failed since. */
  let offered: string | undefined;
  /** The newest generation's folder, until it is found to be gone. */
  let newestDir: string | undefined;
  let wasGone = false;
  let retries = 0;

  function onEvent(path: string, isStructural: boolean): boolean {
    if (!changes.note(path, isStructural)) return false;
    settling ??= setTimeout(() => {
      settling = undefined;
      const urgency = changes.take();
      if (urgency === "none") return;
      if (urgency === "now") running?.abort();
      buildAgain();
    }, SETTLE_MS);
    return true;
  }

  function pulse(): void {
    files.checkRoots();
    // A build script may empty dist/ for a while.
    if (running) return;
    const isDeleted = newestDir !== undefined && !existsSync(join(newestDir, GENERATION_FILE));
    if (!isDeleted && isGone(builder.dir) === wasGone) return;
    newestDir = undefined;
    buildAgain();
  }

  function buildAgain(): void {
    isDue = true;
    wake();
  }

  async function report(error: unknown): Promise<void> {
    // A listener that fails must not end the watch either.
    if (!signal.aborted) await (async () => options.onError(error))().catch(() => {});
  }

  async function buildOnce(): Promise<void> {
    // Building there would make the folder again, in the way of moving the project back.
    const isNewlyGone = !wasGone;
    wasGone = isGone(builder.dir);
    if (wasGone) {
      offered = undefined;
      return isNewlyGone ? report(projectGone(builder.dir)) : undefined;
    }
    const startedAt = Date.now();
    running = new AbortController();
    try {
      const result = await changes.during(builder.build(running.signal));
      newestDir = result.generationDir;
      retries = 0;
      const isNews = result.generationHash !== offered || result.created;
      offered = result.generationHash;
      if (isNews) return void handOver(result).catch(report).finally(tidySoon);
    } catch (error) {
      // The files may have been changing under it, and the events that say so are yet to be read.
      if (!running.signal.aborted) await sleep(IDLE_DELAY_MS);
      if (running.signal.aborted) return;
      offered = undefined;
      // Not for ever, since it may be the project's own build command that deletes it.
      if (codeOf(error) === "output_dir_deleted" && retries++ < MOST_RETRIES) isDue = true;
      else await report(error);
    } finally {
      running = undefined;
      files.follow(builder.reads, startedAt);
    }
    tidySoon();
  }

  async function handOver(result: BuildResult): Promise<void> {
    try {
      await stale.whileOffered(result, () => options.onBuild(result));
    } catch (error) {
      if (offered === result.generationHash) offered = undefined;
      throw error;
    }
  }

  function tidySoon(): void {
    clearTimeout(tidying);
    tidying = setTimeout(() => void tidy().catch(report), IDLE_DELAY_MS).unref();
  }

  async function tidy(): Promise<void> {
    if (!signal.aborted) builder.warm();
    // A build in progress may be about to find one of them already there.
    if (!running) stale.prune((dir) => builder.recycler.retire(dir));
  }

  const { dir, outputDir, monorepoRoot } = builder;
  const files = new FileEvents({
    dir,
    outputDir,
    monorepoRoot,
    pollMs,
    onEvent,
    onInstall: buildAgain,
    onError: report,
  });
  await files.open();
  const pulsing = setInterval(pulse, PULSE_MS);
  signal.addEventListener("abort", () => {
    running?.abort();
    wake();
  });
  while (!signal.aborted) {
    if (isDue) {
      isDue = false;
      await buildOnce();
    } else await new Promise<void>((resolve) => (wake = resolve));
  }
  clearTimeout(settling);
  clearInterval(pulsing);
  await tidy().catch(report);
  await Promise.all([files.close(), builder.close()]);
}

/** A build that was running when the folder went may have made it again, with only tenon's own in it. */
function isGone(dir: string): boolean {
  try {
    return readdirSync(dir).every((name) => name === "dist" || name === ".tenon");
  } catch {
    return true;
  }
}

function projectGone(dir: string): TenonError {
  return new TenonError("folder_not_found", `The project is no longer in ${dir}, so no save can be seen.`, {
    fix: "If it has moved, stop this and run it again in the new place. If it comes back, the watch goes on.",
  });
}
