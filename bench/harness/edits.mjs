import { setTimeout as sleep } from "node:timers/promises";
import { callTool } from "../subjects/workload.mjs";

const PAUSE_MS = 3;
const PATIENCE_MS = 60_000;
// A person does not save again the moment that the last save is served.
const SETTLE_MS = 600;

let edits = 0;

/** Waits until a dev loop serves the source that it started with. */
export async function untilServing(loop) {
  await callUntil(loop, "ping");
  await sleep(SETTLE_MS);
}

/** Saves an edit and calls until it is served. `lost` counts the calls that failed meanwhile. */
export async function saveAndCall(loop) {
  const mark = ` edit ${++edits}`;
  const started = performance.now();
  loop.save(`text + "${mark}"`);
  const lost = await callUntil(loop, `ping${mark}`);
  const ms = performance.now() - started;
  await sleep(SETTLE_MS);
  return { ms, lost };
}

async function callUntil({ client, tool }, expected) {
  const deadline = performance.now() + PATIENCE_MS;
  let lost = 0;
  let last;
  while (performance.now() < deadline) {
    last = await callTool(client, "ping", tool).catch((error) => error);
    if (last === expected) return lost;
    if (last instanceof Error) lost++;
    else if (!/^ping( edit \d+)?$/.test(last)) break;
    await sleep(PAUSE_MS);
  }
  throw new Error(`${tool} never answered "${expected}". Its last answer: ${last}`);
}
