// dist/relay.cjs: what a connected agent's hooks load. It is one file, since each of the agent's calls waits for it.
import { TIMED_OUT, within } from "@tenon/client/deadline";
import { roundedInteger } from "@tenon/contract/json";
import { RELAY_TIMEOUT_MS } from "@tenon/formats/connect/connector";
import type { RelayAddress } from "@tenon/formats/connect/plugin";
import { answerTo } from "@tenon/formats/hooks/answer";
import { ownTimeoutMs, portableEvent } from "@tenon/formats/hooks/dialect";
import { bundledDialect } from "@tenon/formats/hosts/dialects";
import { isDaemonGone, openDaemon } from "./daemon.ts";

/** Long enough to start a daemon on a busy machine, and short enough to work on beside one that hangs. */
const GREETING_MS = 10_000;

/** The answer in the agent's dialect. It rejects before the agent would stop waiting and go ahead. */
export async function relay(address: RelayAddress, event: string, payload: string): Promise<object> {
  const host = bundledDialect(address.host);
  const name = host && portableEvent(host.hooks, event);
  if (!host || !name) throw new Error(`${address.host} has no event ${event}.`);
  process.env.TENON_HOME = address.home;

  async function ask(event: string) {
    const daemon = await inTime(openDaemon(address), GREETING_MS);
    return daemon.request("POST /api/hooks/:name/relay", {
      name: event,
      query: { host: address.host },
      body: { payload },
    });
  }
  // A daemon that is being replaced hands over to the next.
  const asked = ask(name).catch((error: unknown) => (isDaemonGone(error) ? ask(name) : Promise.reject(error)));
  const { outcome } = await inTime(asked, ownTimeoutMs(host.hooks, { name, timeoutMs: RELAY_TIMEOUT_MS }));
  const rounded = roundedInteger(payload, { input: outcome.input });
  if (rounded) throw new RangeError(rounded);
  return answerTo({ host, name, payload: JSON.parse(payload), warn: console.error }, outcome);
}

async function inTime<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  const result = await within(work, ms);
  if (result === TIMED_OUT) throw new Error(`The daemon gave no answer in ${ms / 1000} s.`);
  return result;
}
