/** An address that a server lists, or the fixed start of one of its templates. */
export interface AddressClaim {
    start: string;
    isTemplate: boolean;
}
export declare function claimOf(address: string, isTemplate: boolean): AddressClaim;
/** Whether some address could belong to both. */
export declare function overlaps(a: AddressClaim, b: AddressClaim): boolean;
/** `notes://all` as `notes://ext__a/all`. */
export declare function qualified(address: string, owner: string): string;
/** The reverse, if the address is one of that owner's. */
export declare function unqualified(address: string, owner: string): string | undefined;
export declare function skillAddress({ name, extension }: {
    name: string;
    extension: string;
}): string;
