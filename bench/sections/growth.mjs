import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { saveAndCall, untilServing } from "../harness/edits.mjs";
import { peakMib, runNode } from "../harness/processes.mjs";
import { againstBaseline } from "../harness/rows.mjs";
import { interleave } from "../harness/sampling.mjs";
import { sizedPlugin, sizedProject } from "../subjects/sized-project.mjs";
import { tenonDevLoop } from "../subjects/tenon.mjs";

const SCALE = 10;

/** Each does its job once and gives the time. It hands `track` the processes that do the work. */
const jobs = {
  async build(project, track) {
    for (const made of ["dist", ".tenon"]) rmSync(join(project.dir, made), { recursive: true, force: true });
    const { ms, data } = await command(project, track, "build");
    project.generation = data.generation_dir;
    return ms;
  },
  async validate(project, track) {
    const { ms, data } = await command(project, track, "validate", project.generation);
    assert.equal(data.status, "valid");
    return ms;
  },
  async pack(project, track) {
    const { ms, data } = await command(project, track, "pack", project.generation);
    project.archive = data.archive;
    return ms;
  },
  async install(project, track) {
    track((await project.json("daemon", "start")).pid);
    const { ms, data } = await command(project, track, "install", project.archive, "--yes");
    assert.equal(data.state, "active");
    await project.json("remove", "bench", "--global");
    return ms;
  },
};

export async function measure({ rounds }) {
  const projects = { usual: sizedProject(1), large: sizedProject(SCALE) };
  const rows = [];
  try {
    for (const [verb, job] of Object.entries(jobs))
      rows.push(...(await growthOf(`\`${verb}\``, projects, rounds(3), job)));
  } finally {
    for (const project of Object.values(projects)) await project.json("daemon", "stop");
  }
  const plugins = { usual: sizedPlugin(100), large: sizedPlugin(100 * SCALE) };
  rows.push(...(await growthOf("`build` of a plugin with 100 components", plugins, rounds(3), jobs.build)));
  return [...rows, ...(await watchGrowth(projects, rounds(15)))];
}

async function watchGrowth(projects, rounds) {
  const loops = {};
  try {
    for (const [size, project] of Object.entries(projects)) {
      loops[size] = await tenonDevLoop(project, project.filesFor);
      await untilServing(loops[size]);
    }
    const [time, memory] = await growthOf("A save under `dev --watch`", loops, rounds, async (loop, track) => {
      for (const pid of loop.pids) track(pid);
      const { ms, lost } = await saveAndCall(loop);
      assert.equal(lost, 0);
      return ms;
    });
    return [
      { ...time, target: { atMost: 3 } },
      { ...memory, target: { limit: 400 } },
    ];
  } finally {
    await Promise.all(Object.values(loops).map((loop) => loop.stop()));
  }
}

/** Memory has a run of its own, because sampling it takes processor time. */
async function growthOf(name, subjects, rounds, job) {
  const { ms } = await interleave(subjects, rounds, async (subject) => ({ ms: await job(subject, () => {}) }));
  const peakOf = (subject) => peakMib((track) => job(subject, track));
  const row = (what, large, usual) => againstBaseline(`${name}, ${what}`, large, "the usual size", usual, SCALE);
  return [
    row(`${SCALE}× project (ms)`, ms.large, ms.usual),
    row(`${SCALE}× project (peak MiB)`, await peakOf(subjects.large), await peakOf(subjects.usual)),
  ];
}

async function command(project, onStart, ...args) {
  const { ms, stdout } = await runNode({ ...project.launch(...args, "--json"), onStart });
  return { ms, data: JSON.parse(stdout) };
}
