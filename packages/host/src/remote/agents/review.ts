// tenon's host reads one of a package's manifests, and agents are given what the others hold too.
import { createStaging, discard } from "@tenon/artifact/generation";
import type { Review } from "@tenon/contract/review";
import type { AgentHost } from "@tenon/formats/kit/agent-host";
import { readPackage } from "@tenon/formats/package/read";
import { homeDir } from "../../home.ts";
import { installsDir } from "../../sources/install/record.ts";
import { runsOf } from "../../sources/install/review.ts";
import { type BuildPlugin, stageApproved } from "./generation.ts";

/** With settings handed on before it, and plain words or a guard's exit code after it. */
const OWN_PROGRAM =
  /^(?:\w+=\$\{[\w.:]+\} )*(?:sh -c ')?node "?\.\/(?:server|lib\/script)\.cjs"?[\w .-]*(?:; exit \$\(\([\d *!(+$?-]+true \+ 0\){3})?'?$/;

/** Adds to a consent screen what only those agents would run or read. */
export async function reviewFor(hosts: AgentHost[], review: Review, build: BuildPlugin): Promise<Review> {
  if (hosts.length === 0) return review;
  const staging = createStaging(installsDir(homeDir()));
  try {
    const { dir } = await stageApproved(review.name, review.generation_hash, staging, build);
    const formats = [undefined, ...new Set(hosts.map(({ format }) => format.id))];
    const given = formats.flatMap((format) => readPackage(dir, { format }).package ?? []);
    const runs = given.map((pkg) => runsOf(pkg));
    const components = (given[0]?.components ?? []).map(({ kind, name, path }) => ({ kind, name, path, served: true }));
    return {
      ...review,
      servers: joined(
        review.servers,
        runs.flatMap(({ servers }) => servers),
        commandOf,
      ),
      hooks: joined(
        review.hooks,
        runs.flatMap(({ hooks }) => hooks),
        commandOf,
      ),
      components: joined(review.components, components, ({ kind, name }) => `${kind} ${name}`),
    };
  } finally {
    discard(staging);
  }
}

/** The same for each host's spelling of it. Undefined for the generation's own program, which stands for what is listed. */
function commandOf({ runs }: { runs: string }): string | undefined {
  const plain = runs.replace(/\$\{(?:\w*PLUGIN_ROOT|extensionPath)\}/g, ".");
  return OWN_PROGRAM.test(plain) ? undefined : plain;
}

function joined<Item>(shown: Item[], others: Item[], keyOf: (item: Item) => string | undefined): Item[] {
  const keys = new Set([undefined, ...shown.map(keyOf)]);
  return [...shown, ...others.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)))];
}
