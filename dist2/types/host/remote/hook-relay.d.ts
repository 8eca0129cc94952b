import type { RelayAddress } from "./../../formats/connect/plugin.js";
/** The answer in the agent's dialect. It rejects before the agent would stop waiting and go ahead. */
export declare function relay(address: RelayAddress, event: string, payload: string): Promise<object>;
