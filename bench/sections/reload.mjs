import { saveAndCall, untilServing } from "../harness/edits.mjs";
import { runNode } from "../harness/processes.mjs";
import { againstBareNode, againstBestPeer, mustBeNone } from "../harness/rows.mjs";
import { interleave, mapValues } from "../harness/sampling.mjs";
import { bareNode } from "../subjects/floor.mjs";
import { sizedProject } from "../subjects/sized-project.mjs";
import { extensionSource, tenonDevLoop, tenonProject } from "../subjects/tenon.mjs";
import { xmcpDevLoop } from "../subjects/xmcp.mjs";

const filesFor = (answer) => ({ "src/index.ts": extensionSource(1, { answer }) });

export async function measure({ rounds }) {
  const saves = rounds(15);
  const one = await savesTo({ ...tenonProject(filesFor("text")), filesFor }, false, saves);
  const usual = await savesTo(sizedProject(1), true, saves);
  return [
    againstBestPeer("Save to new result, 1 tool (ms)", one.ms, { atLeast: 4 }),
    againstBareNode("Save to new result, usual project (ms)", usual.ms, 3.5),
    mustBeNone(`Calls lost over ${saves + 1} saves, usual project`, usual.lost),
  ];
}

async function savesTo(project, isUsual, saves) {
  const loops = {};
  try {
    loops.tenon = await tenonDevLoop(project, project.filesFor);
    loops.xmcp = await xmcpDevLoop(isUsual);
    for (const loop of Object.values(loops)) await untilServing(loop);

    const lost = mapValues(loops, () => 0);
    const { ms } = await interleave({ ...loops, floor: bareNode() }, saves, async (subject, name) => {
      if (name === "floor") return { ms: (await runNode(subject)).ms };
      const edit = await saveAndCall(subject);
      lost[name] += edit.lost;
      return edit;
    });
    return { ms, lost };
  } finally {
    await Promise.all(Object.values(loops).map((loop) => loop.stop()));
  }
}
