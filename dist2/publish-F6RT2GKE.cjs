"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  publishVerb: () => publishVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AT7ZJYHK = require("./chunk-AT7ZJYHK.cjs");
var import_chunk_A7WWC7YY = require("./chunk-A7WWC7YY.cjs");
var import_chunk_MRJSFBG2 = require("./chunk-MRJSFBG2.cjs");
var import_chunk_3GRAC7WB = require("./chunk-3GRAC7WB.cjs");
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_4EIHV2PZ = require("./chunk-4EIHV2PZ.cjs");
var import_chunk_ONSLO46A = require("./chunk-ONSLO46A.cjs");
var import_chunk_EPK4XG2V = require("./chunk-EPK4XG2V.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_W5UOZDQ5 = require("./chunk-W5UOZDQ5.cjs");
var import_chunk_GZWGIXGE = require("./chunk-GZWGIXGE.cjs");
var import_chunk_6LBFBAMV = require("./chunk-6LBFBAMV.cjs");
var import_chunk_SJMNDR2W = require("./chunk-SJMNDR2W.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_node_os = require("node:os");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var PUSHES = 3;
var ReleaseBranch = class {
  #git;
  #name;
  #ref;
  #stamp;
  #member;
  constructor(git, name, stamp, member) {
    this.#git = git;
    this.#name = name;
    this.#ref = `refs/heads/${name}`;
    this.#stamp = stamp;
    this.#member = member;
  }
  /** Only reads, and throws what a push would refuse. */
  async plan() {
    const history = await this.#history();
    const [parent] = history;
    const member = this.#member;
    for (const commit of [history.at(-1), !member && parent]) if (commit) this.#checkIsOurs(commit.stamp);
    for (const { stamp } of history) (0, import_chunk_4EIHV2PZ.checkVersionIsFree)(this.#stamp, stamp, `the branch ${this.#name}`);
    if (!member) return { parent, standing: history.find(({ stamp }) => stamp?.hash === this.#stamp.hash) };
    const folder = (0, import_chunk_CQE6KDIU.pluginFolder)(member.name);
    const listing = parent && await this.#git.run(["ls-tree", "--name-only", parent.id, folder, ...import_chunk_CQE6KDIU.SHARED_CATALOGUES]);
    const paths = listing?.split("\n") ?? [];
    const last = history.find(({ stamp }) => stamp?.name === member.name);
    if (paths.includes(folder) && !last?.stamp) {
      throw new import_chunk_HGA3LSQY.TenonError("branch_not_ours", `tenon did not make ${folder} on the branch ${this.#name}.`, {
        fix: "Publishing would replace it. Remove it from the branch, or rename the extension."
      });
    }
    if (paths.includes(folder) && last?.stamp && stays(last.stamp, this.#stamp)) return { parent, standing: last };
    const common = parent ? [] : [textFile(".gitattributes", "* -text\n")];
    for (const path of import_chunk_CQE6KDIU.SHARED_CATALOGUES) {
      const before = paths.includes(path) ? await this.#git.run(["cat-file", "blob", `${parent?.id}:${path}`]) : void 0;
      const text = (0, import_chunk_CQE6KDIU.catalogueWith)(member, path, before);
      if (text) common.push(textFile(path, text));
    }
    return { parent, common };
  }
  /** Gives the commit that it made, or the one that stands. It never forces, so a racing push is kept and built upon. */
  async push(members) {
    let plan = await this.plan();
    for (let failures = 0; !plan.standing; ) {
      await this.#git.run(["fast-import", "--quiet", "--force", "--date-format=now"], this.#commit(members, plan));
      try {
        await this.#git.run(["push", "--quiet", "--", this.#git.url, `${this.#ref}:${this.#ref}`]);
        return { id: await this.#git.run(["rev-parse", this.#ref]), stamp: this.#stamp };
      } catch (error) {
        if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "git_failed") throw error;
        const { parent } = plan;
        plan = await this.plan();
        if (plan.parent?.id === parent?.id && ++failures === PUSHES) throw error;
      }
    }
    return plan.standing;
  }
  #checkIsOurs(found) {
    const { name, marketplace } = this.#stamp;
    if (found?.marketplace === marketplace && (marketplace || found?.name === name)) return;
    const branch = `The branch ${this.#name} of ${this.#git.url}`;
    if (found?.marketplace) {
      throw new import_chunk_HGA3LSQY.TenonError("branch_not_ours", `${branch} holds the marketplace ${found.marketplace}.`, {
        fix: `To join it, give --marketplace ${found.marketplace}. Otherwise give --branch a name that is not in use.`
      });
    }
    const owner = marketplace ? `the marketplace ${marketplace}` : name;
    throw new import_chunk_HGA3LSQY.TenonError("branch_not_ours", `${branch} has commits that tenon did not make for ${owner}.`, {
      fix: "Publishing replaces a branch's files. Give --branch a name that is not in use."
    });
  }
  async #history() {
    const { url } = this.#git;
    if (await this.#git.run(["ls-remote", "--", url, this.#ref]) === "") return [];
    await this.#git.run(["fetch", "--quiet", "--no-tags", "--", url, this.#ref]);
    const log = await this.#git.run(["rev-list", "--no-commit-header", "--format=%H %B%x00", "FETCH_HEAD"]);
    return log.split("\0").filter((entry) => entry !== "").map((entry) => ({ id: entry.trim().split(" ", 1).join(), stamp: (0, import_chunk_4EIHV2PZ.stampIn)(entry) }));
  }
  /** In fast-import's language, which takes bytes and modes as they are, whatever git is set to ignore or convert. */
  #commit(members, { parent, common = [] }) {
    const { name, version } = this.#stamp;
    const folder = this.#member && (0, import_chunk_CQE6KDIU.pluginFolder)(name);
    const own = folder ? members.map((file) => ({ ...file, path: `${folder}/${file.path}` })) : members;
    const parts = [
      `reset ${this.#ref}
commit ${this.#ref}
committer tenon <tenon@invalid> now
`,
      ...data(Buffer.from(`Release ${name} ${version}

${(0, import_chunk_4EIHV2PZ.stampText)(this.#stamp)}
`)),
      parent ? `from ${parent.id}
` : "",
      folder ? `D ${quoted(folder)}
` : "deleteall\n",
      ...[...own, ...common].flatMap(
        ({ path, mode, content }) => content ? [`M ${mode & 73 ? 755 : 644} inline ${quoted(path)}
`, ...data(content)] : []
      )
    ];
    return Buffer.concat(parts.map((part) => typeof part === "string" ? Buffer.from(part) : part));
  }
};
function stays(held, { hash, version }) {
  return held.hash === hash || (0, import_chunk_DGX2JEE5.isOlder)(version, held.version) || (0, import_chunk_4EIHV2PZ.isPrerelease)(version) && !(0, import_chunk_4EIHV2PZ.isPrerelease)(held.version);
}
function textFile(path, text) {
  return { path, mode: 420, content: Buffer.from(text) };
}
function data(bytes) {
  return [`data ${bytes.length}
`, bytes, "\n"];
}
function quoted(path) {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function breaksUnderPatch({ name, version }, repository, { dir, env, onWarning }) {
  const line = /^\d+\.\d+\.(?=[1-9])/.exec(version)?.[0];
  if (!line) return void 0;
  const before = (0, import_chunk_4EIHV2PZ.stampedIn)(await repository.releases()).find(
    ({ stamp, prerelease }) => !prerelease && stamp.name === name && stamp.version.startsWith(line) && (0, import_chunk_DGX2JEE5.isOlder)(stamp.version, version)
  );
  if (!before) return void 0;
  const since = before.tag_name;
  const source = { kind: "github", api: repository.api.endpoint.api, repository: repository.name, ref: since };
  const options = { parent: (0, import_node_os.tmpdir)(), env };
  try {
    const all = await (0, import_chunk_4EIHV2PZ.withFetched)(
      source,
      options,
      (old) => (0, import_chunk_4EIHV2PZ.withFetched)({ kind: "folder", path: dir }, options, async (now) => (0, import_chunk_DGX2JEE5.changesBetween)(old.pkg, now.pkg))
    );
    const changes = all.filter(({ breaking }) => breaking);
    return changes.length > 0 ? { since, changes } : void 0;
  } catch (error) {
    if (!(0, import_chunk_HGA3LSQY.isTenonError)(error)) throw error;
    onWarning(`${name} ${version} was not compared with ${since}. ${error.message}`);
    return void 0;
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function unsettled(message) {
  return new import_chunk_HGA3LSQY.TenonError("release_unsettled", message, { fix: "Run the same command again: it carries on from here." });
}
var AssetSync = class {
  /** Whether this run has uploaded anything. */
  uploaded = false;
  #repository;
  #files;
  #archive;
  #digests = /* @__PURE__ */ new Map();
  #stubsSeen = /* @__PURE__ */ new Set();
  constructor(repository, files, archive) {
    this.#repository = repository;
    this.#archive = archive;
    this.#files = files.toSorted((a, b) => Number(a.name === archive) - Number(b.name === archive));
  }
  /** Changes nothing. Throws if the release cannot take these files; else gives those that it lacks. */
  async check(release2, assets) {
    const rival = assets.find(({ name }) => name.endsWith(".tar.gz") && name !== this.#archive);
    if (rival) {
      const message = `The release ${release2.tag_name} already holds ${rival.name}, and installers need exactly one .tar.gz.`;
      throw new import_chunk_HGA3LSQY.TenonError("release_taken", message, { fix: "Publish under another tag." });
    }
    const lacking = [];
    for (const file of this.#files) {
      const whole = assets.filter((asset) => asset.name === file.name && !(0, import_chunk_DGX2JEE5.isStub)(asset));
      if (await this.#firstMatch(whole, file)) continue;
      if (whole.length > 0 && !release2.draft) {
        throw (0, import_chunk_4EIHV2PZ.versionExists)(`${release2.tag_name} is already published in ${this.#repository.name}, with other bytes.`);
      }
      lacking.push(file);
    }
    if (lacking.length > 0 && release2.immutable && !release2.draft) {
      const names = lacking.map(({ name }) => name).join(", ");
      throw new import_chunk_HGA3LSQY.TenonError("release_immutable", `The release ${release2.tag_name} is immutable and lacks ${names}.`, {
        fix: "Publish under a new tag, and let tenon create the release."
      });
    }
    return lacking;
  }
  /** Ends once a fresh listing shows each file exactly once, with the right bytes. */
  async run(release2) {
    let assets = await this.#repository.assets(release2);
    const lacking = await this.check(release2, assets);
    await this.#deleteSurplus(release2, assets);
    for (const file of lacking) {
      this.#repository.api.report(`Uploading ${file.name} (${Math.ceil(file.bytes.length / 1024)} KiB)`);
      const { name } = await this.#repository.upload(release2, file);
      this.uploaded = true;
      if (name !== file.name) {
        throw new import_chunk_HGA3LSQY.TenonError("asset_renamed", `The server renamed ${file.name} to ${name}, where no installer looks.`, {
          fix: "Use only letters, digits, dots and dashes in the tag."
        });
      }
    }
    assets = await this.#repository.assets(release2);
    for (const file of this.#files) {
      const named = assets.filter(({ name }) => name === file.name);
      if (named.length !== 1 || !await this.#firstMatch(named, file))
        throw unsettled(`${file.name} is not whole yet.`);
    }
  }
  /** Stubs, wrong bytes, and the duplicates that Gitea allows. Racing runs agree on which copy stays: the oldest. */
  async #deleteSurplus(release2, assets) {
    const surplus = [];
    for (const file of this.#files) {
      const named = assets.filter(({ name }) => name === file.name);
      const kept = await this.#firstMatch(named, file);
      surplus.push(...named.filter((asset) => asset !== kept));
    }
    const fresh = surplus.filter((asset) => (0, import_chunk_DGX2JEE5.isStub)(asset) && !this.#stubsSeen.has(asset.id));
    for (const { id } of fresh) this.#stubsSeen.add(id);
    if (fresh[0]) throw unsettled(`${fresh[0].name} is only partly uploaded.`);
    for (const asset of surplus) await this.#repository.deleteAsset(release2, asset);
  }
  async #firstMatch(assets, file) {
    for (const asset of assets.toSorted((a, b) => a.id - b.id)) {
      if ((0, import_chunk_DGX2JEE5.isStub)(asset) || asset.size !== file.bytes.length) continue;
      if (await this.#digestOf(asset) === (0, import_chunk_W5UOZDQ5.sha256)(file.bytes)) return asset;
    }
    return void 0;
  }
  async #digestOf(asset) {
    if (asset.digest?.startsWith("sha256:")) return asset.digest.slice("sha256:".length);
    const digest = this.#digests.get(asset.id) ?? (0, import_chunk_W5UOZDQ5.sha256)(await this.#repository.download(asset));
    this.#digests.set(asset.id, digest);
    return digest;
  }
};
var ROUNDS = 10;
var OUTAGES = 5;
var Releaser = class {
  #repository;
  #job;
  #assets;
  /** Kept because a listing can lag behind. */
  #created;
  #isBackport = false;
  #tagIsTaken = false;
  #sawUnpublished = false;
  constructor(repository, job) {
    this.#repository = repository;
    this.#job = job;
    this.#assets = new AssetSync(repository, job.files, job.archive);
  }
  /** Only reads, and throws what a real run would refuse. */
  async check() {
    const chosen = this.#choose(await this.#survey());
    if (chosen) await this.#assets.check(chosen, await this.#repository.assets(chosen));
  }
  async run() {
    const { api } = this.#repository;
    for (let round = 0, outages = 0; ; round++) {
      try {
        return await this.#round();
      } catch (error) {
        const givesUp = (0, import_chunk_DGX2JEE5.isUnansweredPost)(error) ? ++outages === OUTAGES : !isRace(error);
        if (givesUp || round + 1 === ROUNDS) throw error;
        api.report(`${(0, import_chunk_HGA3LSQY.messageOf)(error)} Reading the release again.`);
        await api.wait((0, import_chunk_DGX2JEE5.backoffMs)(round));
      }
    }
  }
  async #round() {
    let tagged = await this.#survey();
    if (!this.#choose(tagged)) {
      await this.#create(tagged);
      tagged = await this.#survey();
    }
    const chosen = this.#choose(tagged);
    if (!chosen) throw unsettled("The draft was deleted.");
    this.#sawUnpublished ||= chosen.draft;
    const release2 = await this.#finish(chosen).catch(async (error) => {
      if (!(0, import_chunk_HGA3LSQY.isTenonError)(error) || error.code !== "github_not_found") throw error;
      const isGone = error.details?.method === "GET" || !await this.#repository.release(chosen.id);
      throw isGone ? unsettled("Another run deleted the draft or one of its files.") : error;
    });
    for (const other of tagged) {
      const isLeftover = other.id !== release2.id && (0, import_chunk_4EIHV2PZ.stampIn)(other.body)?.name === this.#job.stamp.name;
      if (isLeftover && other.draft) await this.#repository.deleteDraft(other);
    }
    const changed = this.#sawUnpublished || this.#assets.uploaded;
    return {
      status: release2.draft ? "draft" : changed ? "published" : "unchanged",
      release_url: release2.html_url,
      // An asset's address changes when its draft is published.
      asset_url: release2.assets.find(({ name }) => name === this.#job.archive)?.browser_download_url ?? ""
    };
  }
  async #finish(chosen) {
    const { tag, stamp, draft } = this.#job;
    const claim = () => this.#repository.edit(chosen, { tag_name: tag, body: this.#notes(chosen.body) });
    if (chosen.draft && !(0, import_chunk_4EIHV2PZ.stampIn)(chosen.body)) await claim();
    await this.#assets.run(chosen);
    if (!chosen.draft && !(0, import_chunk_4EIHV2PZ.stampIn)(chosen.body)) await claim();
    const verified = await this.#repository.release(chosen.id);
    if (!verified || (0, import_chunk_4EIHV2PZ.stampIn)(verified.body)?.hash !== stamp.hash) throw unsettled("Another run took over the draft.");
    if (draft || !verified.draft) return verified;
    this.#repository.api.report(`Verified ${this.#job.files.length} files. Publishing ${tag}`);
    const target = verified.target_commitish === "" ? await this.#repository.fact("default_branch") : void 0;
    const make_latest = this.#isBackport || stamp.marketplace ? "false" : void 0;
    return this.#repository.edit(chosen, { tag_name: tag, target_commitish: target, draft: false, make_latest });
  }
  async #create(rivals) {
    const { tag, stamp, notes } = this.#job;
    if (this.#tagIsTaken) for (const rival of rivals) await this.#repository.deleteDraft(rival);
    this.#repository.api.report(`Drafting ${tag} in ${this.#repository.name}`);
    const prerelease = (0, import_chunk_4EIHV2PZ.isPrerelease)(stamp.version);
    try {
      const fields = { tag_name: tag, name: tag, body: this.#notes(notes), draft: true, prerelease };
      this.#created = await this.#repository.create(fields);
    } catch (error) {
      this.#tagIsTaken = isRace(error) && rivals.length > 0;
      throw error;
    }
  }
  /** The releases under our tag, oldest first. Throws if the tag or the version is out with other bytes. */
  async #survey() {
    const { tag, stamp } = this.#job;
    const releases = await this.#repository.releases();
    this.#isBackport = releases.some(({ draft, prerelease, body, tag_name }) => {
      const { name, version } = (0, import_chunk_4EIHV2PZ.stampIn)(body) ?? { name: stamp.name, version: tag_name };
      return !draft && !prerelease && name === stamp.name && (0, import_chunk_DGX2JEE5.isOlder)(stamp.version, version);
    });
    const mine = this.#created;
    const unlisted = mine && !releases.some(({ id }) => id === mine.id) && await this.#repository.release(mine.id);
    try {
      for (const { tag_name, body, draft } of releases) {
        const published = (0, import_chunk_4EIHV2PZ.stampIn)(body);
        if (tag_name === tag) checkIsNoSiblings(stamp, published, tag);
        if (draft) continue;
        const where = `${this.#repository.name} as ${tag_name}`;
        (0, import_chunk_4EIHV2PZ.checkVersionIsFree)(stamp, published, where);
        if (tag_name === tag && published && published.hash !== stamp.hash) {
          throw (0, import_chunk_4EIHV2PZ.versionExists)(`${published.name} ${published.version} is already published in ${where}.`);
        }
      }
    } catch (error) {
      if (mine) await this.#repository.deleteDraft(mine);
      throw error;
    }
    return [...releases, ...unlisted ? [unlisted] : []].filter(({ tag_name }) => tag_name === tag).sort((a, b) => a.id - b.id);
  }
  /** A draft that is stamped with other bytes belongs to another run, whose files must not mix with ours. */
  #choose(tagged) {
    const { stamp } = this.#job;
    return tagged.find(({ draft }) => !draft) ?? tagged.find(({ body }) => ((0, import_chunk_4EIHV2PZ.stampIn)(body) ?? stamp).hash === stamp.hash);
  }
  #notes(text) {
    return `${text ?? ""}

<!-- ${(0, import_chunk_4EIHV2PZ.stampText)(this.#job.stamp)} -->`.trimStart();
  }
};
function checkIsNoSiblings(stamp, found, tag) {
  if (!found || found.name === stamp.name || !(found.marketplace ?? stamp.marketplace)) return;
  throw new import_chunk_HGA3LSQY.TenonError("release_taken", `The tag ${tag} belongs to ${found.name} ${found.version}.`, {
    fix: `Publish under a tag of its own, such as ${(0, import_chunk_4EIHV2PZ.sharedTag)(stamp.name, stamp.version)}.`
  });
}
function isRace(error) {
  if (!(0, import_chunk_HGA3LSQY.isTenonError)(error)) return false;
  if (error.code === "release_unsettled") return true;
  return error.code === "github_refused" && (error.details?.status === 409 || /already.exists|immutable/i.test(error.message));
}
var SHARED_BRANCH = "marketplace";
async function publish(given, options) {
  const { marketplace } = options;
  const member = marketplace === void 0 ? void 0 : (0, import_chunk_CQE6KDIU.membershipOf)(options.dir, marketplace);
  const packed = { ...given, stamp: { ...given.stamp, marketplace } };
  const endpoint = (0, import_chunk_W5UOZDQ5.endpointOf)(options.env);
  if (!endpoint.token && !options.dryRun) {
    throw new import_chunk_HGA3LSQY.TenonError("token_missing", "Publishing needs a GitHub token.", {
      fix: "Set GITHUB_TOKEN to one that may write the repository's contents, such as what `gh auth token` prints."
    });
  }
  const repository = new import_chunk_DGX2JEE5.Repository(new import_chunk_DGX2JEE5.Api(endpoint, options), options.repository);
  const { branch: name = member && SHARED_BRANCH } = options;
  if (name === void 0) return release(packed, repository, options);
  if (!(0, import_chunk_W5UOZDQ5.isRefName)(name) || name === packed.tag) {
    const fix = "Use a name that differs from the tag, such as release.";
    throw new import_chunk_HGA3LSQY.TenonError("invalid_branch", `"${name}" cannot be the name of the branch.`, { fix });
  }
  const address = options.remote ?? await repository.fact("clone_url");
  (0, import_chunk_W5UOZDQ5.checkGitUrl)(address);
  const url = (0, import_chunk_W5UOZDQ5.isLocalPath)(address) ? (0, import_node_path.resolve)(address) : address;
  return import_chunk_W5UOZDQ5.ScratchRepository.with(url, options.env, async (git) => {
    const branch = new ReleaseBranch(git, name, packed.stamp, member);
    const { standing } = await branch.plan();
    const publication = await release(packed, repository, options, { url, branch: name });
    const pushes = !options.dryRun && publication.status !== "draft";
    if (pushes) repository.api.report(`Committing to the branch ${name}`);
    const { id, stamp } = (pushes ? await branch.push(packed.members) : standing) ?? {};
    const keeps = stamp?.hash === packed.stamp.hash ? void 0 : stamp?.version;
    return { ...publication, branch: { name, url, commit: pushes ? id : void 0, keeps } };
  });
}
async function release(packed, repository, options, git) {
  const { draft = false, dryRun, marketplace } = options;
  const { web, token } = repository.api.endpoint;
  const place = { repository: repository.name, tag: packed.tag, repositoryUrl: `${web}/${repository.name}` };
  const hints = hintsFor(packed.manifest, { release: place, git, marketplace });
  const releaser = new Releaser(repository, { ...packed, notes: notesFrom(hints), draft });
  if (!token) {
    repository.api.report("GITHUB_TOKEN is not set, so the repository's releases were not checked.");
    return { status: "dry_run", ...hints };
  }
  const breaks = await breaksUnderPatch(packed.stamp, repository, options);
  if (!dryRun) return { ...await releaser.run(), ...hints, breaks };
  await releaser.check();
  return { status: "dry_run", ...hints, breaks };
}
function hintsFor(manifest, published) {
  const { release: release2, git, marketplace } = published;
  const withBranch = { ...published, git: { url: release2.repositoryUrl, branch: "release" } };
  const hints = commandsOf(manifest && (0, import_chunk_CQE6KDIU.publishedHints)(manifest, published));
  const possible = commandsOf(manifest && (0, import_chunk_CQE6KDIU.publishedHints)(manifest, withBranch));
  const tenon = { host: "tenon", command: `tenon install ${(0, import_chunk_FJEJGZF7.shellWord)(`github:${release2.repository}@${release2.tag}`)}` };
  const common = { install: [tenon, ...hints], needs_branch: hostsBeyond(possible, hints) };
  if (!marketplace || !git) return common;
  const shared = manifest && (0, import_chunk_CQE6KDIU.marketplaceHints)(manifest, { git, marketplace });
  const [add, update] = [commandsOf(shared?.add), commandsOf(shared?.update)];
  return { ...common, marketplace: { name: marketplace, add, update, unsupported: hostsBeyond(hints, add) } };
}
function commandsOf(hints = []) {
  return hints.map(({ title, hint }) => ({ host: title, command: hint }));
}
function hostsBeyond(all, some) {
  return all.map(({ host }) => host).filter((host) => !some.some((each) => each.host === host));
}
function notesFrom({ install, marketplace }) {
  const section = (title, commands) => commands.length > 0 ? [`## ${title}`, ...commands.map(({ host, command }) => `${host}:

    ${command}`)] : [];
  return [
    ...section("Add the marketplace, once", marketplace?.add ?? []),
    ...section("Install", install),
    ...section("Update", marketplace?.update ?? [])
  ].join("\n\n");
}
var publishVerb = async ([dir = "."], flags, terminal) => {
  const repository = flags.repository ?? process.env.GITHUB_REPOSITORY ?? "";
  if (!(0, import_chunk_DGX2JEE5.isRepositoryName)(repository)) {
    const problem = repository ? `"${repository}" is not of the form owner/repo.` : "publish needs a repository.";
    throw (0, import_chunk_QZRRJPFN.usageError)(problem, "Give it as in --repository acme/hello.");
  }
  if (flags.remote && !flags.branch && flags.marketplace === void 0)
    throw (0, import_chunk_QZRRJPFN.usageError)("--remote only has a meaning with --branch or --marketplace.", "Add --branch release.");
  const { packed, generationDir } = await (0, import_chunk_A7WWC7YY.packFrom)(dir, flags.tag, terminal, flags.marketplace ? memberTag : void 0);
  const publication = await publish(packed, {
    ...flags,
    dir: generationDir,
    repository,
    env: process.env,
    onProgress: (text) => terminal.progress((0, import_chunk_Y22JZESV.dim)(text)),
    onWarning: (text) => terminal.progress((0, import_chunk_GEWAQ7MX.warning)(text))
  });
  if (publication.breaks) terminal.progress(renderBreaks(publication.breaks, packed));
  const data2 = { ...publication, ...(0, import_chunk_A7WWC7YY.factsOf)(packed), assets: packed.files.map(({ name }) => name) };
  return { data: data2, human: renderPublication(publication, packed, repository) };
};
function memberTag(generationDir) {
  const { name, version } = (0, import_chunk_47Q5HWCG.requirePackage)(generationDir);
  return (0, import_chunk_4EIHV2PZ.sharedTag)(name, version);
}
function renderBreaks({ since, changes }, { stamp }) {
  const headline = (0, import_chunk_GEWAQ7MX.warning)(`${stamp.version} is only a patch version, but since ${since}:`);
  return [headline, ...(0, import_chunk_AT7ZJYHK.changeLines)(changes, {}), "A new minor or major version would tell them so."].join("\n  ");
}
function renderPublication(publication, packed, repository) {
  const { status, release_url, branch, install, needs_branch, marketplace } = publication;
  const what = `${(0, import_chunk_Y22JZESV.bold)(packed.stamp.name)} ${packed.stamp.version}`;
  const headlines = {
    published: `${(0, import_chunk_Y22JZESV.green)("Published")} ${what}: ${release_url}`,
    unchanged: `${what} is already published with these bytes: ${release_url}`,
    draft: `${(0, import_chunk_Y22JZESV.yellow)("Drafted")} ${what}: ${release_url}
Run the same command without --draft to publish it.`,
    dry_run: `${(0, import_chunk_Y22JZESV.yellow)("Would publish")} ${what} as ${packed.tag} of ${repository}:
${(0, import_chunk_A7WWC7YY.renderFiles)(packed)}`
  };
  const isOut = status === "published" || status === "unchanged";
  const tableOf = (commands) => (0, import_chunk_GEWAQ7MX.table)(
    commands.map(({ host, command }) => [host, (0, import_chunk_Y22JZESV.cyan)(command)]),
    "  "
  );
  const { add = [], update = [], unsupported = [] } = marketplace ?? {};
  return (0, import_chunk_GEWAQ7MX.lines)(
    headlines[status],
    branch && `The branch ${branch.name} ${stateOf(branch)}.`,
    add.length > 0 && `
To add the marketplace ${marketplace?.name}, once for all its extensions:
${tableOf(add)}`,
    `
${isOut ? "To install it:" : "To install it once it is published:"}`,
    tableOf(install),
    update.length > 0 && `
To update it:
${tableOf(update)}`,
    unsupported.length > 0 && (0, import_chunk_Y22JZESV.dim)(`
These hosts take the release or a clone, so install again there to update: ${unsupported.join("; ")}.`),
    needs_branch.length > 0 && (0, import_chunk_Y22JZESV.dim)(`
These install from git, so add --branch release for them: ${needs_branch.join("; ")}.`)
  );
}
function stateOf({ commit, keeps }) {
  if (keeps) return `keeps ${keeps}, which is what the commands that use it will install`;
  return commit ? `has it as ${(0, import_chunk_GEWAQ7MX.shortHash)(commit)}` : "is not pushed yet";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  publishVerb
});
