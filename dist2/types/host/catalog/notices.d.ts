import type { ChangeNotice } from "./../../runtime/context/types.js";
import type { ClientView } from "./offers.js";
/** Tells one client of each change to its prompts and resources, whether a server announced it or a save brought it. */
export declare class Notices {
    #private;
    constructor(offers: ClientView, notify: (change: ChangeNotice) => void);
    /** Call it whenever the extensions may have changed. */
    look(): void;
    /** Makes these the addresses whose changes the client hears of. */
    subscribe(addresses: readonly string[]): Promise<void>;
    close(): void;
}
