import { type MaybePromise } from "../maybe-promise.js";
import { type Validate, type Verdict } from "../values/schema.js";
export declare function checkArguments(validate: Validate, input: unknown): MaybePromise<Verdict>;
