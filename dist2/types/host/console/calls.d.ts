import type { RunningCall } from "./../../contract/status.js";
import type { Host } from "../host.js";
import type { RecordedCall } from "../logs/calls.js";
import type { InstanceLog } from "../logs/instance-log.js";
import { type RedactData } from "../logs/redaction.js";
import { type Router } from "../routes/request.js";
export declare function callRoutes(app: Router, host: Host): void;
export declare function runningCallOf(call: RecordedCall, host: Host): RunningCall;
/** Masks every extension's secrets, since an agent passes one tool's result to the next. `own` may have been removed. */
export declare function secretsMask({ core }: Host, own: InstanceLog, options: {
    lookalikes: boolean;
}): RedactData;
