export { hostClient } from "../compozy/host-client.js";
export { surfaceWork } from "../compozy/surfaces.js";
