import type { Core } from "../core/core.js";
import { type Router } from "../routes/request.js";
interface PortOptions {
    /** The daemon's routes. */
    api: Router;
    workspace: string | undefined;
    /** As the header holds them. */
    variables: string | undefined;
    /** A link that an earlier daemon gave. It is served again if its port is free, so that its open pages go on. */
    resume: string | undefined;
    core: Pick<Core, "hold" | "on">;
}
/** Serves the page for one workspace on a loopback port, and gives its link. */
export declare function openPort(options: PortOptions): Promise<string>;
export {};
