import type { Validated } from "@tenon/build/validate";
import { count, renderIssues, table } from "../../output/human.ts";
import { dim, green, red } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";
import { shownPath } from "./shown-path.ts";

export const validateVerb: Verb<{ strict?: boolean }> = {
  name: "validate",
  summary: "Check a package in any format, or a project's last build, without running it",
  arguments: { "[dir]": "A project, a generation, anyone's plugin or a skill (default: .)" },
  options: { "--strict": "Fail on warnings too" },
  examples: ["tenon validate", "tenon validate ./their-plugin --strict", "tenon validate --json"],
  async run([dir = "."], { strict = false }) {
    const { validate } = await import("@tenon/build/validate");
    const data = validate(dir, strict);
    return { data, human: renderValidation(data), failed: data.status === "invalid" };
  },
};

function renderValidation({ status, directory, issues, formats, servers, skills, consent_areas }: Validated): string {
  const errors = issues.filter(({ severity }) => severity === "error").length;
  const counts = Object.entries({ error: errors, warning: issues.length - errors }).filter(([, amount]) => amount > 0);
  const tally = issues.length > 0 ? ` (${counts.map(([noun, amount]) => count(amount, noun)).join(", ")})` : "";
  const consent = consent_areas.map(({ area, access }) => `${area}:${access}`);
  const rows = Object.entries({ formats, servers, skills, consent }).map(([label, names]) => [
    label,
    names.join(", ") || dim("none"),
  ]);
  return [
    ...(issues.length > 0 ? [renderIssues(issues), ""] : []),
    `${status === "valid" ? green("Valid") : red("Invalid")}${tally}: ${shownPath(directory)}`,
    ...(formats.length > 0 ? [table(rows, "  ")] : []),
  ].join("\n");
}
