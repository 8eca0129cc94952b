import { daemonStatus, openDaemon, stopDaemon } from "@tenon/host/remote/daemon";
import { count } from "../../output/human.ts";
import type { Outcome } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";

export const daemonStart: RunVerb = async () => {
  await openDaemon({ global: true });
  return describeDaemon();
};

export const daemonStop: RunVerb = async () => {
  const stopped = await stopDaemon();
  return { data: { running: false, stopped }, human: stopped ? "Stopped the daemon." : "The daemon was not running." };
};

export async function describeDaemon(): Promise<Outcome> {
  const status = await daemonStatus();
  if (!status)
    return { data: { running: false }, human: "The daemon is not running. It starts when a command needs it." };
  const { version, pid, uptime_seconds, instances, socket } = status;
  return {
    data: status,
    human: `The daemon ${version} is running as process ${pid}, for ${uptime_seconds} s, with ${count(instances, "extension")}.\nIt listens on ${socket}.`,
  };
}
