import type { Verb } from "../verb.ts";
import { authoringVerbs } from "./authoring/index.ts";
import { completion } from "./completion.ts";
import { compozyVerbs } from "./compozy/index.ts";
import { consoleVerbs } from "./console/index.ts";
import { hostsVerbs } from "./hosts/index.ts";
import { instancesVerbs } from "./instances/index.ts";
import { pluginsVerbs } from "./plugins/index.ts";
import { releaseVerbs } from "./release/index.ts";

/** Every verb, under its heading in the help. */
export const sections: Record<string, Verb[]> = {
  Write: authoringVerbs,
  Run: [...instancesVerbs, ...consoleVerbs],
  "Agent hosts": hostsVerbs,
  Ship: releaseVerbs,
  "Use what extensions provide": [...compozyVerbs, ...pluginsVerbs],
  Help: [completion],
};

/** For the first word of a two-word verb. */
export const groupSummaries: Record<string, string> = {
  bundle: "List, activate and deactivate bundle profiles",
  daemon: "Start, stop or look at the background host",
  hook: "Run the hooks of active extensions",
  memory: "Use the active memory backend",
  model: "Read the merged model catalog",
  plugin: "Reload the plugins that were found or configured",
  resource: "List what active extensions ship and publish",
  secrets: "Keep the values of an extension's settings",
  skill: "List and read the skills of active extensions",
  tool: "List and invoke the tools of active extensions",
  watch: "Poll a watch source",
};
