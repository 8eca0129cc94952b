import { RATE_LIMITED } from "@tenon/contract/compozy/wire";
import { RpcError } from "@tenon/runtime/rpc/error";

const CALLS_A_SECOND = 10;
const BURST = 20;

/** A token bucket. */
export class RateLimit {
  #tokens = BURST;
  #filledAt: number | undefined;

  /** Takes one token, or throws with the time until the next. */
  take(method: string, nowMs: number): void {
    const earned = ((nowMs - (this.#filledAt ?? nowMs)) * CALLS_A_SECOND) / 1000;
    this.#tokens = Math.min(BURST, this.#tokens + earned);
    this.#filledAt = nowMs;
    if (this.#tokens < 1) {
      const waitMs = Math.ceil(((1 - this.#tokens) * 1000) / CALLS_A_SECOND);
      const data = { scope: `host_api.${method}`, retry_after_ms: waitMs, limit: CALLS_A_SECOND, burst: BURST };
      throw new RpcError(RATE_LIMITED, "Rate limited", data);
    }
    this.#tokens--;
  }
}
