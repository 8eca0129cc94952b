import { expect, test } from "vitest";
import { listedName, sections } from "./verbs/index.ts";

const cell = (text) => text.replaceAll("|", "\\|");

function describeVerb(verb) {
  const { summary, arguments: positionals = {}, options = {}, examples } = verb;
  const rows = Object.entries({ ...positionals, ...options }).map(
    ([syntax, help]) => `| \`${cell(syntax)}\` | ${cell(help)} |`,
  );
  return [
    `### \`tenon ${[listedName(verb), ...Object.keys(positionals)].join(" ")}\``,
    `${summary}.`,
    rows.length > 0 && ["| | |", "| --- | --- |", ...rows].join("\n"),
    ["```sh", ...examples, "```"].join("\n"),
  ].filter(Boolean);
}

const introduction = `# Commands

<!-- Made from the commands themselves: npx vitest run --project unit reference -u -->

Every command takes \`-o human|json|jsonl|toon\` and \`--json\`. Results go to stdout and progress to stderr. The exit code is
0, 1 for a failure, or 2 for wrong usage (\`diff\` has its own); as JSON a failure is \`{error: {code, message, fix?}}\`. Compozy's spelling,
\`tenon extension <verb>\`, works too, and so do the verbs of \`tenon compozy\` without that word.
\`tenon help\` lists the commands that most people need, and \`tenon help --all\` the rest. \`TENON_DEBUG=1\` adds a stack trace to a failure.`;

test("docs/cli.md describes the commands as they are", async () => {
  const parts = Object.entries(sections).flatMap(([heading, verbs]) => [
    `## ${heading}`,
    ...verbs.flatMap(describeVerb),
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
