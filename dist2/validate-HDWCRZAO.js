import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  forEachExtension
} from "./chunk-5TZHPSH3.js";
import {
  partsToValidate,
  validate
} from "./chunk-637CRFME.js";
import "./chunk-4MBC4THQ.js";
import "./chunk-L66PIA7R.js";
import "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  consentText,
  count,
  grouped,
  lines,
  paragraphs,
  renderIssues,
  shownPath,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  dim,
  green,
  red
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/ship/validate.ts
init_always_loaded();
var validateVerb = async ([dir = "."], { strict = false }, terminal) => {
  async function check(path) {
    const data = validate(path, strict);
    return { data, human: renderValidation(data), failed: data.status === "invalid" };
  }
  const parts = partsToValidate(dir);
  return parts.length > 0 ? forEachExtension(parts, terminal, check) : check(dir);
};
function renderValidation(validated) {
  const { status, directory, issues, formats, servers, skills, components = [], consent_areas, plugins } = validated;
  const errors = issues.filter(({ severity }) => severity === "error").length;
  const counts = Object.entries({ error: errors, warning: issues.length - errors }).filter(([, amount]) => amount > 0);
  const tally = issues.length > 0 ? ` (${counts.map(([noun, amount]) => count(amount, noun)).join(", ")})` : "";
  const named = (names) => names || dim("none");
  const own = Object.entries({ servers, skills }).map(([label, names]) => [label, named(names.join(", "))]);
  own.push(...grouped(components.map(({ kind, name }) => [`${kind}s`, name])));
  const rows = [
    ["formats", formats.join(", ")],
    ...formats[0] === "marketplace" ? [] : [...own, ["consent", named(consentText(consent_areas))]],
    ...grouped(
      (plugins ?? []).map(({ name, status: status2 }) => [status2 ? `${status2} plugins` : "elsewhere, not checked", name])
    )
  ];
  const facts = formats.length > 0 && table(rows, "  ");
  const verdict = `${status === "valid" ? green("Valid") : red("Invalid")}${tally}: ${shownPath(directory)}`;
  return paragraphs(renderIssues(issues), lines(verdict, facts));
}
export {
  validateVerb
};
