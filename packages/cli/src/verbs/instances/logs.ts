import type { LogEntry } from "@tenon/contract/status";
import { daemonFor, extensionRoute, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { clock } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import { integerFlag, type Verb } from "../../verb.ts";

interface Snapshot {
  logs: LogEntry[];
  stream_epoch: string;
}

export const logs: Verb<ScopeFlags & { follow?: boolean; after?: string; streamEpoch?: string }> = {
  name: "logs",
  summary: "Show what an extension has logged",
  arguments: { "<name>": "The extension's name" },
  options: {
    "-f, --follow": "Go on printing new lines",
    "--after <sequence>": "Start after this line",
    "--stream-epoch <id>": "The log that --after counts in; for any other, start from the beginning",
    ...scopeOptions,
  },
  examples: ["tenon logs hello", "tenon logs hello --follow"],
  async run([name], flags, terminal) {
    const route = extensionRoute(name, "/logs");
    const query = {
      after: integerFlag("--after", flags.after, Number.MAX_SAFE_INTEGER),
      stream_epoch: flags.streamEpoch,
    };
    if (!flags.follow) {
      const snapshot = await (await daemonFor(flags)).request<Snapshot>("GET", route, { query });
      const human = snapshot.logs.map(renderLogEntry).join("\n");
      return { data: terminal.format === "jsonl" ? snapshot.logs : snapshot, human };
    }
    const { untilStopped } = await import("@tenon/host/remote/daemon");
    const { signal } = terminal;
    await untilStopped(signal, async () => {
      const daemon = await daemonFor(flags);
      for await (const { event, data } of await daemon.events("GET", route, {
        query: { ...query, follow: true },
        signal,
      })) {
        for (const entry of event === "extension_log_reset" ? (data as Snapshot).logs : [data as LogEntry]) {
          Object.assign(query, { after: entry.sequence, stream_epoch: entry.stream_epoch });
          await terminal.printItem({ data: entry, human: renderLogEntry(entry) });
        }
      }
    });
    return undefined;
  },
};

export function renderLogEntry({ timestamp, message }: LogEntry): string {
  return `${dim(clock(new Date(timestamp)))} ${message.trimEnd()}`;
}
