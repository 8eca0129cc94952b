/** Tells one installation of tenon from another, even of the same version. */
export interface Edition {
    version: string;
    installed_ms: number;
    /** Identifies the script that it would start as its daemon. */
    file?: string;
}
export declare function daemonScript(): string;
/** Undefined once this installation has been removed, when it has no daemon to offer. */
export declare function ownEdition(): Edition | undefined;
export declare function isNewer(edition: Edition, than: Edition): boolean;
