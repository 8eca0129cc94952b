import { daemonFor } from "../../daemon.ts";
import { count } from "../../output/human.ts";
import type { Outcome } from "../../output/terminal.ts";
import type { Verb } from "../../verb.ts";

export const daemonVerbs: Verb[] = [
  {
    name: "daemon start",
    summary: "Start the daemon now, instead of on first use",
    examples: ["tenon daemon start"],
    async run() {
      await daemonFor({ global: true });
      return describeDaemon();
    },
  },
  {
    name: "daemon stop",
    summary: "Stop the daemon and every extension that it runs",
    examples: ["tenon daemon stop"],
    async run() {
      const stopped = await (await import("@tenon/host/remote/daemon")).stopDaemon();
      return {
        data: { running: false, stopped },
        human: stopped ? "Stopped the daemon." : "The daemon was not running.",
      };
    },
  },
  {
    name: "daemon status",
    summary: "Show whether the daemon runs",
    examples: ["tenon daemon status"],
    run: describeDaemon,
  },
];

async function describeDaemon(): Promise<Outcome> {
  const status = await (await import("@tenon/host/remote/daemon")).daemonStatus();
  if (!status)
    return { data: { running: false }, human: "The daemon is not running. It starts when a command needs it." };
  const { version, pid, uptime_seconds, instances, socket } = status;
  return {
    data: status,
    human: `The daemon ${version} is running as process ${pid}, for ${uptime_seconds} s, with ${count(instances, "extension")}.\nIt listens on ${socket}.`,
  };
}
