import { floorServer } from "./floor.mjs";
import { libraryServers } from "./libraries.mjs";
import { tenonServer } from "./tenon.mjs";
import { xmcpServer } from "./xmcp.mjs";

const built = new Map();

/** How to start every subject, by name, each serving the same tools. */
export async function allServers(toolCount) {
  if (!built.has(toolCount)) {
    built.set(toolCount, {
      floor: floorServer(toolCount),
      tenon: await tenonServer(toolCount),
      ...(await libraryServers(toolCount)),
      xmcp: await xmcpServer(toolCount),
    });
  }
  return built.get(toolCount);
}
