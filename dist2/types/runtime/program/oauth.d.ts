export { ResourceServer } from "../oauth/resource-server.js";
