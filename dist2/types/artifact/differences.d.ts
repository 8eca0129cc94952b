/** A warning for each file of a package that is not what its author had, or will not be on some user's system. */
export declare function differencesIn(dir: string, isLeaving: boolean): string[];
