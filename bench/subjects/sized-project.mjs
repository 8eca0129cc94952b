import { randomBytes } from "node:crypto";
import { extensionSource, tenonProject } from "./tenon.mjs";

const usual = { tools: 50, skills: 20, sources: 200, assets: 20 };
const ASSET_BYTES = 100_000;

const numbers = (count) => [...Array(count).keys()];

export const USUAL_TOOLS = usual.tools;

/** The modules of a project, which its first tool runs through so that none is shaken out. `from` leads to their folder. */
export function stepsOf(scale, from, suffix = "") {
  const modules = numbers(usual.sources * scale);
  return {
    files: Object.fromEntries(modules.map((index) => [`src/steps/step-${index}.ts`, stepSource(index)])),
    head: [
      ...modules.map((index) => `import { step${index} } from "${from}/step-${index}${suffix}";`),
      `const steps = [${modules.map((index) => `step${index}`)}];`,
    ].join("\n"),
    through: (answer) => `steps.reduce((value, step) => step(value), ${answer})`,
  };
}

/** A project `scale` times the usual size, and `filesFor(answer)`, the edit that changes its first tool's answer. */
export function sizedProject(scale, members) {
  const each = (count, entry) => Object.fromEntries(numbers(count * scale).map(entry));
  const { files, head, through } = stepsOf(scale, "./steps", ".ts");
  const filesFor = (answer) => ({
    "src/index.ts": extensionSource(usual.tools * scale, { head, members, answer: through(answer) }),
  });
  const project = tenonProject({
    ...filesFor("text"),
    ...files,
    ...each(usual.skills, (index) => [`skills/skill-${index}/SKILL.md`, skillText(index)]),
    ...each(usual.assets, (index) => [`assets/noise-${index}.bin`, randomBytes(ASSET_BYTES)]),
  });
  return { ...project, filesFor };
}

/** A Claude Code plugin with `count` skills, commands, subagents and rules in all. */
export function sizedPlugin(count) {
  const paths = ["skills/skill-N/SKILL.md", "commands/skill-N.md", "agents/skill-N.md", "rules/skill-N.md"];
  const files = numbers(count).map((index) => [
    paths[index % paths.length].replace("-N", `-${index}`),
    skillText(index),
  ]);
  const manifest = JSON.stringify({ name: "bench", version: "1.0.0" });
  return tenonProject({ ".claude-plugin/plugin.json": manifest, ...Object.fromEntries(files) });
}

function stepSource(index) {
  return `export function step${index}(text: string): string {
  return text.startsWith("step ${index}:") ? text.split(" ").slice(2).join(" ") : text;
}`;
}

function skillText(index) {
  const body = `Call echo_${index} with the text, and read its answer.\n`.repeat(40);
  return `---\nname: skill-${index}\ndescription: Use when text number ${index} is to be echoed.\n---\n\n${body}`;
}
