// Usage: npm run bench -- [section...] [--quick] [--json] [--write] [--check]
import { parseArgs } from "node:util";
import { installPeers } from "./harness/install.mjs";
import { machine, renderReport, writeDocs } from "./harness/report.mjs";
import { isMissed } from "./harness/rows.mjs";

const SECTIONS = ["startup", "calls", "hook", "build", "reload", "host", "token", "scale", "growth", "agents", "page"];

const { sections, quick, json, write, check } = readArguments();
installPeers();

const report = { machine: machine(), rows: [] };
for (const section of sections) report.rows.push(...(await rowsOf(section)));

console.log(json ? JSON.stringify(report, null, 2) : `\n${renderReport(report)}`);
if (write && !process.exitCode) writeDocs(report);
// Exits outright, because a section that failed may have left a process running.
process.stdout.write("", () => process.exit(check && report.rows.some(isMissed) ? 1 : process.exitCode));

/** A section that fails fails the run, but does not cost the figures of the others. */
async function rowsOf(section) {
  const started = performance.now();
  process.stderr.write(`${section}… `);
  try {
    const { measure } = await import(`./sections/${section}.mjs`);
    const rows = await measure({ rounds: (count) => (quick ? Math.ceil(count / 8) : count) });
    console.error(`${Math.round((performance.now() - started) / 1000)} s`);
    return rows.map((row) => ({ section, ...row }));
  } catch (error) {
    console.error(`failed: ${error.message}`);
    process.exitCode = 1;
    return [];
  }
}

function readArguments() {
  const flag = { type: "boolean" };
  try {
    const options = { quick: flag, json: flag, write: flag, check: flag };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !SECTIONS.includes(name));
    if (unknown) throw new Error(`There is no section "${unknown}".`);
    if (values.write && (values.quick || positionals.length > 0)) {
      throw new Error("--write publishes one whole run: give no section and no --quick.");
    }
    return { ...values, sections: positionals.length > 0 ? positionals : SECTIONS };
  } catch (error) {
    console.error(
      `${error.message}\nUsage: npm run bench -- [${SECTIONS.join("|")}]… [--quick] [--json] [--write] [--check]`,
    );
    process.exit(2);
  }
}
