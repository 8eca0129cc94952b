// Apart from Compozy's protocol, since tenon's own host offers these over MCP, whichever hosts a generation is for.
export { hostClient } from "../compozy/host-client.ts";
export { surfaceWork } from "../compozy/surfaces.ts";
