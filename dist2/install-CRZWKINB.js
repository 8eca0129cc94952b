import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  consentOn,
  followOn,
  renderStanding
} from "./chunk-NLWGKTQI.js";
import {
  lastBuildOf
} from "./chunk-GKEQLL7J.js";
import {
  changeLines
} from "./chunk-AT7ZJYHK.js";
import "./chunk-637CRFME.js";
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
  installAndSave,
  installUnsaved,
  lockedEntry,
  lockedInstalls,
  rowOf,
  update
} from "./chunk-Z7GRQZP2.js";
import "./chunk-2VARXTRY.js";
import "./chunk-4EIHV2PZ.js";
import "./chunk-ONSLO46A.js";
import "./chunk-EPK4XG2V.js";
import "./chunk-NALNS7SD.js";
import {
  chooseAgents
} from "./chunk-DEME54P7.js";
import {
  anyFailed,
  renderAgents
} from "./chunk-WJMV3YKN.js";
import "./chunk-MLJKAES3.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-RSKYCB5D.js";
import "./chunk-7FJKBQVN.js";
import "./chunk-3INGLU6E.js";
import {
  reportOn
} from "./chunk-AHRKO4BN.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines,
  renderFailure,
  shortHash,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-WCRWBYFM.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-W4YQ4FO5.js";
import "./chunk-RJF5N3DJ.js";
import {
  parseSource
} from "./chunk-DGX2JEE5.js";
import {
  endpointOf
} from "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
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
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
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
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/use/install.ts
init_always_loaded();
init_error();
var installVerb = async ([text], flags, terminal) => {
  if (text === void 0) return installLocked(flags, terminal);
  const { version: ref, asset, subdir } = flags;
  const source = parseSource(text, {
    cwd: process.cwd(),
    api: () => endpointOf(process.env).api,
    ref,
    asset,
    subdir
  });
  if (flags.scope && !flags.into) throw usageError("--scope is for agents.", "Name them, as in --into claude.");
  const into = flags.into === void 0 ? void 0 : await chooseAgents(flags.into, flags);
  const installed = await (flags.save ? installAndSave : installUnsaved)(
    { ...source, plugin: flags.plugin },
    { ...optionsFor(flags, terminal), into }
  );
  const isDeclined = into ? !installed.installed_in : flags.save && installed.approval !== "trusted_enabled";
  const human = lines(
    renderStanding("Installed", installed),
    isDeclined && warning(`${into ? "No agent was given it" : "It was not saved"}. Run the command again and agree, or add --yes.`)
  );
  return { data: installed, human, failed: isDeclined || anyFailed(installed) };
};
async function installLocked(flags, terminal) {
  const forSource = ["version", "asset", "subdir", "plugin", "sha256", "into", "scope", "save"];
  const given = forSource.find((flag) => flags[flag] !== void 0);
  if (given) throw usageError(`--${given} needs a source.`, "Give one, or leave the flag out to install tenon.lock.");
  const options = optionsFor(flags, terminal);
  const outcomes = [];
  let isDeclined = false;
  const consent = async (...shown) => {
    isDeclined = !await options.consent(...shown);
    return !isDeclined;
  };
  for (const [name, run] of lockedInstalls({ ...options, consent })) {
    isDeclined = false;
    try {
      const data = await run();
      const unasked = isDeclined && warning(`You have not agreed to ${name}. Run \`tenon install\` again and agree, or add --yes.`);
      outcomes.push({
        data,
        human: lines(renderStanding("Installed", data), unasked),
        failed: isDeclined || anyFailed(data)
      });
    } catch (cause) {
      const error = toFailure(cause);
      outcomes.push({ data: { name, error }, human: `${bold(name)} ${renderFailure(error)}`, failed: true });
    }
  }
  return {
    data: outcomes.map(({ data }) => data),
    human: lines(...outcomes.map(({ human }) => human)),
    failed: outcomes.some(({ failed }) => failed)
  };
}
var updateVerb = async ([name, path], flags, terminal) => {
  if (name ? flags.all : !flags.all && !flags.check) {
    throw usageError("update takes either a name or --all.", "Run `tenon update <name>` or `tenon update --all`.");
  }
  if (flags.version && !name) throw usageError("--version is for one extension.", "Give its name.");
  const source = sourceToUpdateFrom(path, flags);
  const { installs } = await (await openDaemon(flags)).request(name ? "GET /api/installs/:name" : "GET /api/installs", {
    name
  });
  const rows = [];
  for (const record of installs) {
    const failed = (error) => name ? Promise.reject(error) : { ...rowOf(record), status: "failed", error: toFailure(error) };
    const options = optionsFor(flags, terminal);
    const locked = flags.check ? void 0 : lockedEntry(record.name, flags, options);
    const row = await update(record, { version: flags.version, source }, options).catch(failed);
    rows.push(row);
    if (row.status !== "failed" && row.approval === "trusted_enabled") locked?.follow();
  }
  const again = path ? [path, ...flags.subdir ? ["--subdir", flags.subdir] : []] : [];
  const human = rows.map((row) => lines(renderUpdate(row, again), renderAgents(row))).join("\n") || "Nothing is installed.";
  return { data: rows, human, failed: rows.some((row) => row.status === "failed" || anyFailed(row)) };
};
function sourceToUpdateFrom(path, flags) {
  if (path === void 0) {
    const given = ["subdir", "sha256"].find((flag) => flags[flag] !== void 0);
    if (given) throw usageError(`--${given} needs a path.`, "Give the archive after the extension's name.");
    return void 0;
  }
  const api = () => endpointOf(process.env).api;
  const source = parseSource(path, { cwd: process.cwd(), api, ref: flags.version, subdir: flags.subdir });
  if ("path" in source) return source;
  throw usageError(
    `update takes an archive or a folder on this machine, not ${path}.`,
    "For another release of its own source, give --version. Otherwise download the archive, and give its path."
  );
}
function renderUpdate(row, again) {
  const { name, status, approval, current_version, latest_version, changes, error } = row;
  if (error) return `${bold(name)} ${renderFailure(error)}`;
  const newest = latest_version === current_version ? shortHash(row.generation_hash ?? "") : latest_version;
  const step = `${bold(name)} ${current_version} \u2192 ${newest}`;
  const waits = approval === "trusted_enabled" ? "" : `${yellow("The new files do not run until you approve them:")} ${cyan(`tenon approve ${shellWord(name)}`)}`;
  if (status === "current") return `${bold(name)} ${latest_version} ${dim("is current.")} ${waits}`.trimEnd();
  if (status === "updated") return waits ? `Fetched ${step}. ${waits}` : `${green("Updated")} ${step}`;
  return [
    `${step} ${yellow("is available:")} ${cyan(`tenon update ${[name, ...again].map((word) => shellWord(word)).join(" ")}`)}`,
    ...changes ? changeLines(changes, row) : []
  ].join("\n  ");
}
function optionsFor(flags, terminal) {
  return {
    ...flags,
    ...followOn(terminal),
    into: void 0,
    consent: consentOn(terminal, Boolean(flags.yes)),
    ...reportOn(terminal),
    builtFrom: (folder) => lastBuildOf(folder, "installed", terminal)
  };
}
export {
  installVerb,
  updateVerb
};
