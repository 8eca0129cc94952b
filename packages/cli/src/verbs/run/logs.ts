import type { LogEntry } from "@tenon/contract/status";
import { openDaemon, type ScopeFlags, untilStopped } from "@tenon/host/remote/daemon";
import { clock } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import { integerFlag, type RunVerb } from "../../verb.ts";

interface Snapshot {
  logs: LogEntry[];
  stream_epoch: string;
}

export const logs: RunVerb<ScopeFlags & { follow?: boolean; after?: string; streamEpoch?: string }> = async (
  [name],
  flags,
  terminal,
) => {
  const route = "GET /api/extensions/:name/logs";
  const query = {
    after: integerFlag("--after", flags.after, Number.MAX_SAFE_INTEGER),
    stream_epoch: flags.streamEpoch,
  };
  if (!flags.follow) {
    const snapshot = await (await openDaemon(flags)).request(route, { name, query });
    const human = snapshot.logs.map(renderLogEntry).join("\n");
    return { data: terminal.format === "jsonl" ? snapshot.logs : snapshot, human };
  }
  const { signal } = terminal;
  await untilStopped(signal, async () => {
    const daemon = await openDaemon(flags);
    const events = await daemon.events(route, { name, query: { ...query, follow: true }, signal });
    for await (const { event, data } of events) {
      for (const entry of event === "extension_log_reset" ? (data as Snapshot).logs : [data as LogEntry]) {
        Object.assign(query, { after: entry.sequence, stream_epoch: entry.stream_epoch });
        await terminal.printItem({ data: entry, human: renderLogEntry(entry) });
      }
    }
  });
  return undefined;
};

export function renderLogEntry({ timestamp, message }: LogEntry): string {
  return `${dim(clock(new Date(timestamp)))} ${message.trimEnd()}`;
}
