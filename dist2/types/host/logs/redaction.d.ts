import { type Fields } from "./../../contract/json.js";
import { type Redact } from "./../../runtime/redact.js";
export type RedactData = <Data>(data: Data) => Data;
/**
 * Copies plain data with the given values masked in its texts, keys and numbers. `lookalikes` also masks what has the
 * shape of a credential, or stands under the name of one.
 */
export declare function dataRedactor(secrets: readonly string[], { lookalikes }: {
    lookalikes: boolean;
}): RedactData;
/** The base64 of an image, a sound or a resource. It looks random, and a mask would break it. */
export declare function isEncodedFile(holder: Fields, name: string): boolean;
export declare function valueRedactor(secrets: readonly string[]): Redact;
/** Masks the given values, and whatever else has the shape of a credential. */
export declare function logRedactor(secrets: readonly string[]): Redact;
