/**
 * Links one project's generations into a running Compozy daemon. Compozy's own `dev` would package the project
 * anew, so this uses its HTTP routes, which take a generation as it is.
 */
export declare class CompozyLink {
    #private;
    constructor(workspace: string, origin: string, env: Record<string, string | undefined>);
    /** Resolves once Compozy serves the generation. If it cannot, the one before keeps serving there. */
    link(name: string, hash: string): Promise<void>;
}
