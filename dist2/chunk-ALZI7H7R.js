import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon,
  untilStopped
} from "./chunk-NBNH5XBX.js";
import {
  integerFlag
} from "./chunk-QZRRJPFN.js";
import {
  clock
} from "./chunk-GEWAQ7MX.js";
import {
  dim
} from "./chunk-Y22JZESV.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/logs.ts
init_always_loaded();
var logs = async ([name], flags, terminal) => {
  const route = "GET /api/extensions/:name/logs";
  const query = {
    after: integerFlag("--after", flags.after, Number.MAX_SAFE_INTEGER),
    stream_epoch: flags.streamEpoch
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
      for (const entry of event === "extension_log_reset" ? data.logs : [data]) {
        Object.assign(query, { after: entry.sequence, stream_epoch: entry.stream_epoch });
        await terminal.printItem({ data: entry, human: renderLogEntry(entry) });
      }
    }
  });
  return void 0;
};
function renderLogEntry({ timestamp, message }) {
  return `${dim(clock(new Date(timestamp)))} ${message.trimEnd()}`;
}

export {
  logs,
  renderLogEntry
};
