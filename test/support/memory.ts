import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { scratch } from "./files.ts";

export const MIB = 2 ** 20;

// The heap's cap does not count buffers, so the peak is read as well. On Linux, maxRSS starts at the parent's size.
const REPORT = `
  const { readFileSync, writeFileSync } = require("node:fs");
  const onLinux = () => /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  const peakKib = process.platform === "linux" ? onLinux : () => process.resourceUsage().maxRSS;
  process.on("exit", () => writeFileSync(__dirname + "/peak", String(peakKib())));`;

/** `env` caps a Node process's heap. Once it has exited, `peakMib` gives the most memory that it held. */
export function memoryCap() {
  const dir = scratch({ "report.cjs": REPORT });
  return {
    env: { NODE_OPTIONS: `--max-old-space-size=96 --require ${JSON.stringify(join(dir, "report.cjs"))}` },
    peakMib: () => Number(readFileSync(join(dir, "peak"), "utf8")) / 1024,
  };
}

/** `mib` MiB of one letter, which this process never holds at once. */
export function flood(mib) {
  return Readable.from(Array(mib).fill(Buffer.alloc(MIB, "x")));
}
