import { floorServer } from "./floor.mjs";
import { libraryServers } from "./libraries.mjs";
import { sizedProject, USUAL_TOOLS } from "./sized-project.mjs";
import { serverOf, tenonServer } from "./tenon.mjs";
import { xmcpServer } from "./xmcp.mjs";

const built = new Map();

/** How to start every subject, by name, each serving the same tools. With their number, tenon's is the usual project. */
export async function allServers(toolCount) {
  if (!built.has(toolCount)) {
    built.set(toolCount, {
      floor: floorServer(toolCount),
      tenon: await (toolCount === USUAL_TOOLS ? serverOf(sizedProject(1)) : tenonServer(toolCount)),
      ...(await libraryServers(toolCount)),
      xmcp: await xmcpServer(toolCount),
    });
  }
  return built.get(toolCount);
}
