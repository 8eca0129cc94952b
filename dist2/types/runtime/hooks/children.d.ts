/** Returns a way to end the children that still run, but for those that were started to outlive the hook. */
export declare function keepPipesFromChildren(log: (text: string) => void): () => void;
