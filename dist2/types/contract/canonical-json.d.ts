/** The text that Compozy digests for a value. */
export declare function canonicalJson(value: unknown): string;
/**
 * The same for JSON text, whose spelling counts: `1000000` stays, and `1e6` becomes `1e06`.
 * Throws a SyntaxError when the text is not JSON.
 */
export declare function canonicalJsonText(text: string): string;
/** Orders as UTF-8 bytes do. JavaScript's own order puts emoji before U+E000 to U+FFFF. */
export declare function byUtf8(a: string, b: string): number;
