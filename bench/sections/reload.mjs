import { saveAndCall, untilServing } from "../harness/edits.mjs";
import { againstBestPeer, mustBeNone } from "../harness/rows.mjs";
import { interleave, mapValues } from "../harness/sampling.mjs";
import { extensionSource, tenonDevLoop, tenonProject } from "../subjects/tenon.mjs";
import { xmcpDevLoop } from "../subjects/xmcp.mjs";

const filesFor = (answer) => ({ "src/index.ts": extensionSource(1, { answer }) });

export async function measure({ rounds }) {
  const loops = {};
  try {
    loops.tenon = await tenonDevLoop(tenonProject(filesFor("text")), filesFor);
    loops.xmcp = await xmcpDevLoop();
    for (const loop of Object.values(loops)) await untilServing(loop);

    const saves = rounds(15);
    const lost = mapValues(loops, () => 0);
    const { ms } = await interleave(loops, saves, async (loop, name) => {
      const edit = await saveAndCall(loop);
      lost[name] += edit.lost;
      return edit;
    });
    return [
      againstBestPeer("Save to new result (ms)", ms, { atLeast: 4 }),
      mustBeNone(`Calls lost over ${saves + 1} saves`, lost),
    ];
  } finally {
    await Promise.all(Object.values(loops).map((loop) => loop.stop()));
  }
}
