export declare const SIDECAR_SUFFIX = ".sha256";
export declare const SIDECAR_BYTES = 4096;
export declare function sha256(bytes: Uint8Array): string;
/** The line that `sha256sum --check` reads. */
export declare function sidecarText(name: string, digest: string): string;
/** Throws unless every claim, keyed by who makes it, agrees with `actual`. Tells whether there was any. */
export declare function checkDigest(name: string, actual: string, claims: Record<string, string | undefined>): boolean;
