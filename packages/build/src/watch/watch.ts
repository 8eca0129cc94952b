import { Builder, type BuildOptions, type BuildResult } from "../pipeline/builder.ts";
import { Changes } from "./changes.ts";
import { watchFiles } from "./file-events.ts";
import { StaleGenerations } from "./stale.ts";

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

  function onEvent(path: string, isStructural: boolean): void {
    if (!changes.note(path, isStructural)) return;
    settling ??= setTimeout(() => {
      settling = undefined;
      const urgency = changes.take();
      if (urgency === "none") return;
      if (urgency === "now") running?.abort();
      isDue = true;
      wake();
    }, SETTLE_MS);
  }

  async function report(error: unknown): Promise<void> {
    // A listener that fails must not end the watch either.
    if (!signal.aborted) await (async () => options.onError(error))().catch(() => {});
  }

  async function buildOnce(): Promise<void> {
    running = new AbortController();
    try {
      const result = await changes.during(builder.build(running.signal));
      const isNews = result.generationHash !== offered || result.created;
      offered = result.generationHash;
      if (isNews) return void handOver(result).catch(report).finally(tidySoon);
    } catch (error) {
      if (running.signal.aborted) return;
      offered = undefined;
      await report(error);
    } finally {
      running = undefined;
      files.follow(builder.reads);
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
    if (!running) stale.prune();
  }

  const files = await watchFiles({ dir: builder.dir, outputDir: builder.outputDir, pollMs, onEvent, onError: report });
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
  await tidy().catch(report);
  await Promise.all([files.close(), builder.close()]);
}
