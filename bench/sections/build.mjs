import { join } from "node:path";
import { coldStart } from "../harness/cold-start.mjs";
import { runNode } from "../harness/processes.mjs";
import { againstBestPeer } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { extensionSource, tenonProject } from "../subjects/tenon.mjs";
import { xmcpBuild, xmcpProject } from "../subjects/xmcp.mjs";

const TOOLS = 50;

/** Each build is of a new project, so that none finds a cache, and what it made must serve. */
export async function measure({ rounds }) {
  const builds = { tenon: withTenon, xmcp: () => withXmcp(false), "xmcp-plain": () => withXmcp(true) };
  const { ms } = await interleave(builds, rounds(3), async (build) => {
    const { ms, program } = await build();
    await coldStart({ args: [program] }, TOOLS);
    return { ms };
  });
  return [againstBestPeer(`Build, ${TOOLS} tools (ms)`, ms, { atLeast: 8 })];
}

async function withTenon() {
  const project = tenonProject({ "src/index.ts": extensionSource(TOOLS) });
  const { ms, stdout } = await runNode(project.launch("build", "--json"));
  return { ms, program: join(JSON.parse(stdout).generation_dir, "server.cjs") };
}

async function withXmcp(typeCheck) {
  const dir = xmcpProject(TOOLS, { typeCheck });
  return { ms: (await xmcpBuild(dir)).ms, program: join(dir, "dist/stdio.js") };
}
