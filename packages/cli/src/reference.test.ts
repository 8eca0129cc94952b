import { expect, test } from "vitest";
import { listedName, sections } from "./verbs/index.ts";

function describeVerb(verb) {
  const { summary, arguments: positionals = {} } = verb;
  return `- \`tenon ${[listedName(verb), ...Object.keys(positionals)].join(" ")}\`: ${summary}.`;
}

const introduction = `# Commands

<!-- Made from the commands themselves: npx vitest run --project unit reference -u -->

\`tenon help <command>\` gives a command's flags, their defaults and examples.

Every command takes \`-o human|json|jsonl|toon\` and \`--json\`. Results go to stdout and progress to stderr. The exit code is
0, 1 for a failure, or 2 for wrong usage (\`diff\` has its own); as JSON a failure is \`{error: {code, message, fix?}}\`. Compozy's spelling,
\`tenon extension <verb>\`, works too, and so do the verbs of \`tenon compozy\` without that word.
\`TENON_DEBUG=1\` adds a stack trace to a failure.`;

test("docs/cli.md describes the commands as they are", async () => {
  const parts = Object.entries(sections).flatMap(([heading, verbs]) => [
    `## ${heading}`,
    verbs.map(describeVerb).join("\n"),
  ]);
  await expect(`${[introduction, ...parts].join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/cli.md");
});

test("every command has an example of itself", () => {
  const verbs = Object.values(sections).flat();
  const without = verbs.filter(
    (verb) => !verb.examples.some((example) => example.includes(`tenon ${listedName(verb)}`)),
  );
  expect(without.map(({ name }) => name)).toEqual([]);
});
