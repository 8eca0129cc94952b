/** The candidate that `word` is most likely a slip for, if any is near enough. Swapping two letters is two edits. */
export declare function closest(word: string, candidates: Iterable<string>): string | undefined;
/** Names what word processors and web pages leave in text that was copied from them. */
export declare function lookalikeFix(text: string, offset: number): string | undefined;
/** For a `key: prose` line, the same line with the prose in quotes. */
export declare function quotedFix(line: string): string | undefined;
