import { type Package } from "./../contract/package.js";
import type { Change } from "./../contract/review.js";
/** What differs between two versions, with what matters most for consent first. It runs nothing of either. */
export declare function changesBetween(before: Package, after: Package): Change[];
/** The characters that the model has before it uses anything: what is listed to it, the instructions and the rules. */
export declare function modelTextOf(pkg: Package): number;
/** The servers whose tools, prompts and resources are known only once they run. A manifest speaks only of its own program's. */
export declare function undeclaredServers({ servers, declared }: Package): string[];
