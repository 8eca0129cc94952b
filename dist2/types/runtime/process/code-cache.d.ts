/** From now on the bundles under `root` load through the cache. Returns a quicker `require` for the parts in lib/. */
export declare function useCodeCache(root: string): (file: string) => unknown;
