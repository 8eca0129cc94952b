import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  changeLines
} from "./chunk-AT7ZJYHK.js";
import {
  factsOf,
  packFrom,
  renderFiles
} from "./chunk-A7WWC7YY.js";
import "./chunk-MRJSFBG2.js";
import "./chunk-3GRAC7WB.js";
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
  checkVersionIsFree,
  isPrerelease,
  sharedTag,
  stampIn,
  stampText,
  stampedIn,
  versionExists,
  withFetched
} from "./chunk-4EIHV2PZ.js";
import "./chunk-ONSLO46A.js";
import "./chunk-EPK4XG2V.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines,
  shortHash,
  table,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  SHARED_CATALOGUES,
  catalogueWith,
  marketplaceHints,
  membershipOf,
  pluginFolder,
  publishedHints
} from "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import "./chunk-LGUZY4R6.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import {
  Api,
  Repository,
  backoffMs,
  changesBetween,
  isOlder,
  isRepositoryName,
  isStub,
  isUnansweredPost
} from "./chunk-DGX2JEE5.js";
import {
  ScratchRepository,
  checkGitUrl,
  endpointOf,
  isLocalPath,
  isRefName,
  sha256
} from "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import "./chunk-SJMNDR2W.js";
import {
  requirePackage
} from "./chunk-47Q5HWCG.js";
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
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  isTenonError,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/ship/publish.ts
init_always_loaded();

// packages/artifact/src/publish/publish.ts
init_always_loaded();
init_error();
import { resolve } from "node:path";

// packages/artifact/src/publish/branch.ts
init_always_loaded();
init_error();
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
    for (const { stamp } of history) checkVersionIsFree(this.#stamp, stamp, `the branch ${this.#name}`);
    if (!member) return { parent, standing: history.find(({ stamp }) => stamp?.hash === this.#stamp.hash) };
    const folder = pluginFolder(member.name);
    const listing = parent && await this.#git.run(["ls-tree", "--name-only", parent.id, folder, ...SHARED_CATALOGUES]);
    const paths = listing?.split("\n") ?? [];
    const last = history.find(({ stamp }) => stamp?.name === member.name);
    if (paths.includes(folder) && !last?.stamp) {
      throw new TenonError("branch_not_ours", `tenon did not make ${folder} on the branch ${this.#name}.`, {
        fix: "Publishing would replace it. Remove it from the branch, or rename the extension."
      });
    }
    if (paths.includes(folder) && last?.stamp && stays(last.stamp, this.#stamp)) return { parent, standing: last };
    const common = parent ? [] : [textFile(".gitattributes", "* -text\n")];
    for (const path of SHARED_CATALOGUES) {
      const before = paths.includes(path) ? await this.#git.run(["cat-file", "blob", `${parent?.id}:${path}`]) : void 0;
      const text = catalogueWith(member, path, before);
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
        if (codeOf(error) !== "git_failed") throw error;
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
      throw new TenonError("branch_not_ours", `${branch} holds the marketplace ${found.marketplace}.`, {
        fix: `To join it, give --marketplace ${found.marketplace}. Otherwise give --branch a name that is not in use.`
      });
    }
    const owner = marketplace ? `the marketplace ${marketplace}` : name;
    throw new TenonError("branch_not_ours", `${branch} has commits that tenon did not make for ${owner}.`, {
      fix: "Publishing replaces a branch's files. Give --branch a name that is not in use."
    });
  }
  async #history() {
    const { url } = this.#git;
    if (await this.#git.run(["ls-remote", "--", url, this.#ref]) === "") return [];
    await this.#git.run(["fetch", "--quiet", "--no-tags", "--", url, this.#ref]);
    const log = await this.#git.run(["rev-list", "--no-commit-header", "--format=%H %B%x00", "FETCH_HEAD"]);
    return log.split("\0").filter((entry) => entry !== "").map((entry) => ({ id: entry.trim().split(" ", 1).join(), stamp: stampIn(entry) }));
  }
  /** In fast-import's language, which takes bytes and modes as they are, whatever git is set to ignore or convert. */
  #commit(members, { parent, common = [] }) {
    const { name, version } = this.#stamp;
    const folder = this.#member && pluginFolder(name);
    const own = folder ? members.map((file) => ({ ...file, path: `${folder}/${file.path}` })) : members;
    const parts = [
      `reset ${this.#ref}
commit ${this.#ref}
committer tenon <tenon@invalid> now
`,
      ...data(Buffer.from(`Release ${name} ${version}

${stampText(this.#stamp)}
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
  return held.hash === hash || isOlder(version, held.version) || isPrerelease(version) && !isPrerelease(held.version);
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

// packages/artifact/src/publish/breaks.ts
init_always_loaded();
init_error();
import { tmpdir } from "node:os";
async function breaksUnderPatch({ name, version }, repository, { dir, env, onWarning }) {
  const line = /^\d+\.\d+\.(?=[1-9])/.exec(version)?.[0];
  if (!line) return void 0;
  const before = stampedIn(await repository.releases()).find(
    ({ stamp, prerelease }) => !prerelease && stamp.name === name && stamp.version.startsWith(line) && isOlder(stamp.version, version)
  );
  if (!before) return void 0;
  const since = before.tag_name;
  const source = { kind: "github", api: repository.api.endpoint.api, repository: repository.name, ref: since };
  const options = { parent: tmpdir(), env };
  try {
    const all = await withFetched(
      source,
      options,
      (old) => withFetched({ kind: "folder", path: dir }, options, async (now) => changesBetween(old.pkg, now.pkg))
    );
    const changes = all.filter(({ breaking }) => breaking);
    return changes.length > 0 ? { since, changes } : void 0;
  } catch (error) {
    if (!isTenonError(error)) throw error;
    onWarning(`${name} ${version} was not compared with ${since}. ${error.message}`);
    return void 0;
  }
}

// packages/artifact/src/publish/release.ts
init_always_loaded();
init_error();

// packages/artifact/src/publish/assets.ts
init_always_loaded();
init_error();
function unsettled(message) {
  return new TenonError("release_unsettled", message, { fix: "Run the same command again: it carries on from here." });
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
      throw new TenonError("release_taken", message, { fix: "Publish under another tag." });
    }
    const lacking = [];
    for (const file of this.#files) {
      const whole = assets.filter((asset) => asset.name === file.name && !isStub(asset));
      if (await this.#firstMatch(whole, file)) continue;
      if (whole.length > 0 && !release2.draft) {
        throw versionExists(`${release2.tag_name} is already published in ${this.#repository.name}, with other bytes.`);
      }
      lacking.push(file);
    }
    if (lacking.length > 0 && release2.immutable && !release2.draft) {
      const names = lacking.map(({ name }) => name).join(", ");
      throw new TenonError("release_immutable", `The release ${release2.tag_name} is immutable and lacks ${names}.`, {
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
        throw new TenonError("asset_renamed", `The server renamed ${file.name} to ${name}, where no installer looks.`, {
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
    const fresh = surplus.filter((asset) => isStub(asset) && !this.#stubsSeen.has(asset.id));
    for (const { id } of fresh) this.#stubsSeen.add(id);
    if (fresh[0]) throw unsettled(`${fresh[0].name} is only partly uploaded.`);
    for (const asset of surplus) await this.#repository.deleteAsset(release2, asset);
  }
  async #firstMatch(assets, file) {
    for (const asset of assets.toSorted((a, b) => a.id - b.id)) {
      if (isStub(asset) || asset.size !== file.bytes.length) continue;
      if (await this.#digestOf(asset) === sha256(file.bytes)) return asset;
    }
    return void 0;
  }
  async #digestOf(asset) {
    if (asset.digest?.startsWith("sha256:")) return asset.digest.slice("sha256:".length);
    const digest = this.#digests.get(asset.id) ?? sha256(await this.#repository.download(asset));
    this.#digests.set(asset.id, digest);
    return digest;
  }
};

// packages/artifact/src/publish/release.ts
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
        const givesUp = isUnansweredPost(error) ? ++outages === OUTAGES : !isRace(error);
        if (givesUp || round + 1 === ROUNDS) throw error;
        api.report(`${messageOf(error)} Reading the release again.`);
        await api.wait(backoffMs(round));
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
      if (!isTenonError(error) || error.code !== "github_not_found") throw error;
      const isGone = error.details?.method === "GET" || !await this.#repository.release(chosen.id);
      throw isGone ? unsettled("Another run deleted the draft or one of its files.") : error;
    });
    for (const other of tagged) {
      const isLeftover = other.id !== release2.id && stampIn(other.body)?.name === this.#job.stamp.name;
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
    if (chosen.draft && !stampIn(chosen.body)) await claim();
    await this.#assets.run(chosen);
    if (!chosen.draft && !stampIn(chosen.body)) await claim();
    const verified = await this.#repository.release(chosen.id);
    if (!verified || stampIn(verified.body)?.hash !== stamp.hash) throw unsettled("Another run took over the draft.");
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
    const prerelease = isPrerelease(stamp.version);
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
      const { name, version } = stampIn(body) ?? { name: stamp.name, version: tag_name };
      return !draft && !prerelease && name === stamp.name && isOlder(stamp.version, version);
    });
    const mine = this.#created;
    const unlisted = mine && !releases.some(({ id }) => id === mine.id) && await this.#repository.release(mine.id);
    try {
      for (const { tag_name, body, draft } of releases) {
        const published = stampIn(body);
        if (tag_name === tag) checkIsNoSiblings(stamp, published, tag);
        if (draft) continue;
        const where = `${this.#repository.name} as ${tag_name}`;
        checkVersionIsFree(stamp, published, where);
        if (tag_name === tag && published && published.hash !== stamp.hash) {
          throw versionExists(`${published.name} ${published.version} is already published in ${where}.`);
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
    return tagged.find(({ draft }) => !draft) ?? tagged.find(({ body }) => (stampIn(body) ?? stamp).hash === stamp.hash);
  }
  #notes(text) {
    return `${text ?? ""}

<!-- ${stampText(this.#job.stamp)} -->`.trimStart();
  }
};
function checkIsNoSiblings(stamp, found, tag) {
  if (!found || found.name === stamp.name || !(found.marketplace ?? stamp.marketplace)) return;
  throw new TenonError("release_taken", `The tag ${tag} belongs to ${found.name} ${found.version}.`, {
    fix: `Publish under a tag of its own, such as ${sharedTag(stamp.name, stamp.version)}.`
  });
}
function isRace(error) {
  if (!isTenonError(error)) return false;
  if (error.code === "release_unsettled") return true;
  return error.code === "github_refused" && (error.details?.status === 409 || /already.exists|immutable/i.test(error.message));
}

// packages/artifact/src/publish/publish.ts
var SHARED_BRANCH = "marketplace";
async function publish(given, options) {
  const { marketplace } = options;
  const member = marketplace === void 0 ? void 0 : membershipOf(options.dir, marketplace);
  const packed = { ...given, stamp: { ...given.stamp, marketplace } };
  const endpoint = endpointOf(options.env);
  if (!endpoint.token && !options.dryRun) {
    throw new TenonError("token_missing", "Publishing needs a GitHub token.", {
      fix: "Set GITHUB_TOKEN to one that may write the repository's contents, such as what `gh auth token` prints."
    });
  }
  const repository = new Repository(new Api(endpoint, options), options.repository);
  const { branch: name = member && SHARED_BRANCH } = options;
  if (name === void 0) return release(packed, repository, options);
  if (!isRefName(name) || name === packed.tag) {
    const fix = "Use a name that differs from the tag, such as release.";
    throw new TenonError("invalid_branch", `"${name}" cannot be the name of the branch.`, { fix });
  }
  const address = options.remote ?? await repository.fact("clone_url");
  checkGitUrl(address);
  const url = isLocalPath(address) ? resolve(address) : address;
  return ScratchRepository.with(url, options.env, async (git) => {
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
  const hints = commandsOf(manifest && publishedHints(manifest, published));
  const possible = commandsOf(manifest && publishedHints(manifest, withBranch));
  const tenon = { host: "tenon", command: `tenon install ${shellWord(`github:${release2.repository}@${release2.tag}`)}` };
  const common = { install: [tenon, ...hints], needs_branch: hostsBeyond(possible, hints) };
  if (!marketplace || !git) return common;
  const shared = manifest && marketplaceHints(manifest, { git, marketplace });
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

// packages/cli/src/verbs/ship/publish.ts
var publishVerb = async ([dir = "."], flags, terminal) => {
  const repository = flags.repository ?? process.env.GITHUB_REPOSITORY ?? "";
  if (!isRepositoryName(repository)) {
    const problem = repository ? `"${repository}" is not of the form owner/repo.` : "publish needs a repository.";
    throw usageError(problem, "Give it as in --repository acme/hello.");
  }
  if (flags.remote && !flags.branch && flags.marketplace === void 0)
    throw usageError("--remote only has a meaning with --branch or --marketplace.", "Add --branch release.");
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal, flags.marketplace ? memberTag : void 0);
  const publication = await publish(packed, {
    ...flags,
    dir: generationDir,
    repository,
    env: process.env,
    onProgress: (text) => terminal.progress(dim(text)),
    onWarning: (text) => terminal.progress(warning(text))
  });
  if (publication.breaks) terminal.progress(renderBreaks(publication.breaks, packed));
  const data2 = { ...publication, ...factsOf(packed), assets: packed.files.map(({ name }) => name) };
  return { data: data2, human: renderPublication(publication, packed, repository) };
};
function memberTag(generationDir) {
  const { name, version } = requirePackage(generationDir);
  return sharedTag(name, version);
}
function renderBreaks({ since, changes }, { stamp }) {
  const headline = warning(`${stamp.version} is only a patch version, but since ${since}:`);
  return [headline, ...changeLines(changes, {}), "A new minor or major version would tell them so."].join("\n  ");
}
function renderPublication(publication, packed, repository) {
  const { status, release_url, branch, install, needs_branch, marketplace } = publication;
  const what = `${bold(packed.stamp.name)} ${packed.stamp.version}`;
  const headlines = {
    published: `${green("Published")} ${what}: ${release_url}`,
    unchanged: `${what} is already published with these bytes: ${release_url}`,
    draft: `${yellow("Drafted")} ${what}: ${release_url}
Run the same command without --draft to publish it.`,
    dry_run: `${yellow("Would publish")} ${what} as ${packed.tag} of ${repository}:
${renderFiles(packed)}`
  };
  const isOut = status === "published" || status === "unchanged";
  const tableOf = (commands) => table(
    commands.map(({ host, command }) => [host, cyan(command)]),
    "  "
  );
  const { add = [], update = [], unsupported = [] } = marketplace ?? {};
  return lines(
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
    unsupported.length > 0 && dim(`
These hosts take the release or a clone, so install again there to update: ${unsupported.join("; ")}.`),
    needs_branch.length > 0 && dim(`
These install from git, so add --branch release for them: ${needs_branch.join("; ")}.`)
  );
}
function stateOf({ commit, keeps }) {
  if (keeps) return `keeps ${keeps}, which is what the commands that use it will install`;
  return commit ? `has it as ${shortHash(commit)}` : "is not pushed yet";
}
export {
  publishVerb
};
