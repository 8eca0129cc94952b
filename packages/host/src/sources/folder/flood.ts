import type { Issue } from "@tenon/contract/issue";
import { LOG_BYTES } from "@tenon/contract/limits";

const WINDOW_MS = 10_000;
/** The log's notice in place of a line that was too long. */
const OMITTED_LINE = /^\[a line of (\d+) bytes/;

/** Notices a plugin that writes to stderr faster than its log can hold, which would otherwise lose lines unseen. */
export class FloodWatch {
  #windowStart = 0;
  #bytes = 0;
  #flooded = false;

  record(line: string): void {
    const now = performance.now();
    if (now - this.#windowStart > WINDOW_MS) [this.#windowStart, this.#bytes] = [now, 0];
    this.#bytes += Number(OMITTED_LINE.exec(line)?.[1] ?? line.length);
    this.#flooded ||= this.#bytes > LOG_BYTES;
  }

  get issues(): Issue[] {
    if (!this.#flooded) return [];
    const message = `It floods stderr: over ${LOG_BYTES / 1024} KiB within ${WINDOW_MS / 1000} s, so its log has lost lines.`;
    return [{ path: ".", code: "stderr-flood", severity: "warning", message, fix: "Turn the plugin's logging down." }];
  }
}
