import { partsToValidate, type Validated, validate } from "@tenon/build/validate";
import { consentText, count, grouped, lines, paragraphs, renderIssues, shownPath, table } from "../../output/human.ts";
import { dim, green, red } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";
import { forEachExtension, type ProjectOutcome } from "../write/each.ts";

export const validateVerb: RunVerb<{ strict?: boolean }> = async ([dir = "."], { strict = false }, terminal) => {
  async function check(path: string): Promise<ProjectOutcome> {
    const data = validate(path, strict);
    return { data, human: renderValidation(data), failed: data.status === "invalid" };
  }
  const parts = partsToValidate(dir);
  return parts.length > 0 ? forEachExtension(parts, terminal, check) : check(dir);
};

function renderValidation(validated: Validated): string {
  const { status, directory, issues, formats, servers, skills, components = [], consent_areas, plugins } = validated;
  const errors = issues.filter(({ severity }) => severity === "error").length;
  const counts = Object.entries({ error: errors, warning: issues.length - errors }).filter(([, amount]) => amount > 0);
  const tally = issues.length > 0 ? ` (${counts.map(([noun, amount]) => count(amount, noun)).join(", ")})` : "";
  const named = (names: string): string => names || dim("none");
  const own = Object.entries({ servers, skills }).map(([label, names]) => [label, named(names.join(", "))]);
  own.push(...grouped(components.map(({ kind, name }) => [`${kind}s`, name])));
  const rows = [
    ["formats", formats.join(", ")],
    ...(formats[0] === "marketplace" ? [] : [...own, ["consent", named(consentText(consent_areas))]]),
    ...grouped(
      (plugins ?? []).map(({ name, status }) => [status ? `${status} plugins` : "elsewhere, not checked", name]),
    ),
  ];
  const facts = formats.length > 0 && table(rows, "  ");
  const verdict = `${status === "valid" ? green("Valid") : red("Invalid")}${tally}: ${shownPath(directory)}`;
  return paragraphs(renderIssues(issues), lines(verdict, facts));
}
