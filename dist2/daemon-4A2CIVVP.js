import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  daemonStatus,
  openDaemon,
  stopDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  count
} from "./chunk-GEWAQ7MX.js";
import "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/daemon.ts
init_always_loaded();
var daemonStart = async () => {
  await openDaemon({ global: true });
  return describeDaemon();
};
var daemonStop = async () => {
  const stopped = await stopDaemon();
  return { data: { running: false, stopped }, human: stopped ? "Stopped the daemon." : "The daemon was not running." };
};
async function describeDaemon() {
  const status = await daemonStatus();
  if (!status)
    return { data: { running: false }, human: "The daemon is not running. It starts when a command needs it." };
  const { version, pid, uptime_seconds, instances, socket } = status;
  return {
    data: status,
    human: `The daemon ${version} is running as process ${pid}, for ${uptime_seconds} s, with ${count(instances, "extension")}.
It listens on ${socket}.`
  };
}
export {
  daemonStart,
  daemonStop,
  describeDaemon
};
