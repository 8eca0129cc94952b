import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { coldStart } from "../harness/cold-start.mjs";
import { runNode } from "../harness/processes.mjs";
import { againstBareNode, withinLimit } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { bareNode } from "../subjects/floor.mjs";
import { sizedProject, USUAL_TOOLS } from "../subjects/sized-project.mjs";
import { tenonProject } from "../subjects/tenon.mjs";
import { xmcpBuild, xmcpProject } from "../subjects/xmcp.mjs";

/** Each build is of a new project, so that none finds a cache, and what it made must serve. */
export async function measure({ rounds }) {
  const builds = {
    floor: () => runNode(bareNode()),
    tenon: withTenon,
    xmcp: () => withXmcp(false),
    "xmcp-plain": () => withXmcp(true),
  };
  const { ms } = await interleave(builds, rounds(15), async (build) => {
    const { ms, program } = await build();
    if (program) await coldStart({ args: [program] }, USUAL_TOOLS);
    return { ms };
  });
  return [
    againstBareNode("Build with nothing cached, usual project (ms)", ms, 12),
    withinLimit("The default template's generation (KiB)", await templateKib(), 400),
  ];
}

async function withTenon() {
  const { ms, stdout } = await runNode(sizedProject(1).launch("build", "--json"));
  return { ms, program: join(JSON.parse(stdout).generation_dir, "server.cjs") };
}

async function withXmcp(typeCheck) {
  const dir = xmcpProject(USUAL_TOOLS, { isUsual: true, typeCheck });
  return { ms: (await xmcpBuild(dir)).ms, program: join(dir, "dist/stdio.js") };
}

async function templateKib() {
  const project = tenonProject({});
  await project.json("init", "hello");
  const dir = (await project.json("build", "hello")).generation_dir;
  const files = readdirSync(dir, { recursive: true }).map((path) => statSync(join(dir, path)));
  return files.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0) / 1024;
}
