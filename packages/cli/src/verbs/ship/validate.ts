import type { Validated } from "@tenon/build/validate";
import { validate } from "@tenon/build/validate";
import { count, renderIssues, shownPath, table } from "../../output/human.ts";
import { dim, green, red } from "../../output/style.ts";
import type { Run } from "../../verb.ts";

export const validateVerb: Run<{ strict?: boolean }> = async ([dir = "."], { strict = false }) => {
  const data = validate(dir, strict);
  return { data, human: renderValidation(data), failed: data.status === "invalid" };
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
