/** Sets the member at `path`, or removes it when `value` is undefined. No other character changes. */
export declare function editJson(text: string, path: string[], value: unknown): string;
/** Sets the table at `path`, at the end of the file, or removes it when `value` is undefined. No other line changes. */
export declare function editToml(text: string, path: string[], value: unknown): string;
