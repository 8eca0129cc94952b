import { type Json } from "./../../contract/json.js";
/** JSON values by key, kept in the data folder. Each operation is atomic across calls and processes. */
export interface Store {
    /**
     * The value of `key`, or undefined.
     *
     * @example
     * const notes = (await ctx.store.get<string[]>("notes")) ?? [];
     */
    get<T = Json>(key: string): Promise<T | undefined>;
    /** Stores a value. It is on disk when the promise resolves. */
    set(key: string, value: unknown): Promise<void>;
    /**
     * Replaces a value with what `change` makes of it, and returns the new value. No other write to that key, from any
     * process, comes between. Returning undefined deletes the key, and a throw leaves it as it was. Keep `change` short,
     * and neither ask the user nor write the same key inside it.
     *
     * @example
     * const visits = await ctx.store.update<number>("visits", (count = 0) => count + 1);
     */
    update<T>(key: string, change: (current: T | undefined) => T | Promise<T>): Promise<T>;
    /** Removes a key, and tells whether it was there. */
    delete(key: string): Promise<boolean>;
    /**
     * The keys that start with `prefix`, sorted.
     *
     * @example
     * const keys = await ctx.store.list("note:");
     */
    list(prefix?: string): Promise<string[]>;
}
/** One file for each key: `{format, key, value}`. */
export declare function openStore(dir: string): Store;
