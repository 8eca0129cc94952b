/** The project around the file that called `defineExtension`, if the stack tells. */
export declare function projectRootOf(extension: object): string | undefined;
