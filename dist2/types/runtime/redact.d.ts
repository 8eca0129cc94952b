export declare const REDACTED = "[REDACTED]";
export type Redact = (text: string) => string;
/**
 * Hides each secret in a text, also where JSON or a URL has escaped it. The longest goes first, so that a secret which
 * contains another leaves nothing behind.
 */
export declare function redactor(secrets: Iterable<string>): Redact;
