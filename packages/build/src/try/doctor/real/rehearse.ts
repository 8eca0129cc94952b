import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import type { ToolDescription } from "@tenon/contract/description";
import { isTenonError } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { fieldsIn } from "@tenon/contract/loose";
import type { Component, ComponentKind, PackageHook } from "@tenon/contract/package";
import type { AgentCli } from "@tenon/formats/kit/agent-cli";
import { type AgentHost, shownName } from "@tenon/formats/kit/agent-host";
import { exampleInput } from "../../../schema/portable.ts";
import { type Agent, stageAgent } from "../../rig/agent.ts";
import type { Step } from "../../rig/model.ts";
import type { Sandbox } from "../../rig/sandbox.ts";
import { type AgentReport, OK, type RealCheck } from "../report.ts";
import { complaints, firstLines } from "./complaints.ts";
import { hooksCheck, watchHooks } from "./hooks.ts";
import { type Finding, holdsProse, listsName, literal, requestText, summed } from "./reached.ts";

/** A generation, and what one host should get of it. */
export interface Subject {
  dir: string;
  manifest: GenerationManifest;
  host: AgentHost;
  /** The hooks in that host's own files. */
  declared: PackageHook[];
  /** Only those that this host is given. */
  components: Component[];
  /** `server` is absent for the extension's own. */
  tools: { tool: ToolDescription; server?: string }[];
}

const PROMPT = "Say hello.";
const COMMAND_TEXT = "tenon-417";
/** Each is a start of the host. */
const COMMANDS_TYPED = 5;
/** Claude Code's way for a command to run the shell as it is expanded, and Gemini CLI's. */
const RUNS_SHELL = /!`|```!|!\{/;
/** One pixel. An image is the only thing that every host has a tool to read. */
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** Installs it, runs one session in which the model only reads, and types the commands. */
export async function rehearse(
  sandbox: Sandbox,
  cli: AgentCli,
  program: string,
  subject: Subject,
  say: (doing: string) => void,
): Promise<AgentReport["checks"]> {
  const { dir, manifest, host, components } = subject;
  const { name } = manifest;
  const hookRuns = watchHooks(sandbox);
  const agent = await stageAgent(sandbox, cli, { program });
  say("installing");
  await agent.install({ name, source: dir });

  say("running a session");
  const picture = join(sandbox.dir, "picture.png");
  writeFileSync(picture, PNG, "base64");
  const own = ownCall(subject);
  const steps = [cli.rehearsal.calls.read(picture), own ?? []].flat().map((step) => ({ ...step, isOptional: true }));
  const turn = await agent.turn(steps, PROMPT, { servers: [name], changes: false });
  const { loadCheck } = cli.rehearsal;
  const loading = loadCheck && (await runOnce(sandbox.launch(loadCheck(dir)), sandbox.options));
  const said = loading?.ok === false ? firstLines(loading.stderr) : complaints(sandbox, turn, subject);
  const [first] = turn.requests;
  if (!first || turn.code !== 0) {
    const overran = turn.overran ?? (turn.code === 0 ? "ended without asking the model" : undefined);
    const fault = { code: turn.code, signal: null, overran, stderr: `${turn.stdout}\n${turn.stderr}` };
    const launch = {
      command: program,
      args: cli.rehearsal.turn(PROMPT, { servers: [name], changes: false }),
      cwd: dir,
      env: {},
    };
    const fix = "Fix what it reports. A promptSubmit hook that refuses every prompt does this too.";
    throw processError("host_failed", launch, fault, { subject: cli.title, fix });
  }

  const offered = first.tools.map(({ fullName }) => fullName);
  const text = requestText([first]);
  const each = (kind: ComponentKind, judge: (component: Component) => Finding["outcome"]): Finding[] =>
    components.filter((part) => part.kind === kind).map((part) => ({ name: part.name, outcome: judge(part) }));
  const listed = (part: Component) =>
    part.frontMatter["disable-model-invocation"] === true
      ? "it is hidden from the model"
      : listsName(text, name, part.name);
  const tools = subject.tools.map(({ tool, server }) => {
    const shown = shownName(host, name, tool.name, server);
    return { name: shown, outcome: offered.includes(shown) || (server ? missingServer(server) : false) };
  });
  const hooks = hooksCheck(hookRuns(), subject, { calledOwn: offered.some((shown) => own?.tool.test(shown)), said });
  return {
    session: OK,
    tools: summed("tool", tools, said),
    skills: summed("skill", each("skill", listed), said),
    commands: await commandsCheck(agent, subject, said, say),
    subagents: summed("subagent", each("agent", listed), said),
    rules: summed(
      "rule",
      each("rule", ({ body }) => holdsProse(text, body)),
      said,
    ),
    hooks,
  };
}

function missingServer(server: string): string {
  return `the server ${server} did not start here, and may need the network`;
}

function ownCall({ tools, host, manifest }: Subject): Step | undefined {
  const { tool } = tools.find(({ tool, server }) => !server && tool.readOnly && !tool.destructive) ?? {};
  if (!tool) return undefined;
  const shown = literal(shownName(host, manifest.name, tool.name));
  return { tool: new RegExp(`^${shown}$`), input: fieldsIn(exampleInput(tool.inputSchema)) ?? {} };
}

async function commandsCheck(
  agent: Agent,
  subject: Subject,
  said: string,
  say: (doing: string) => void,
): Promise<RealCheck> {
  const findings: Finding[] = [];
  let typed = 0;
  for (const { name, body } of subject.components.filter(({ kind }) => kind === "command")) {
    if (RUNS_SHELL.test(body)) findings.push({ name, outcome: "it runs a shell command" });
    else if (typed++ >= COMMANDS_TYPED) findings.push({ name, outcome: `only ${COMMANDS_TYPED} commands are typed` });
    else {
      say(`typing the command ${name}`);
      // A host may exit with an error for a command that it does not know.
      const turn = await agent.command({ plugin: subject.manifest.name, name, text: COMMAND_TEXT }).catch((error) => {
        if (isTenonError(error)) return { requests: [], stdout: "", stderr: error.message };
        throw error;
      });
      const text = requestText(turn.requests);
      const hasText = text.includes(COMMAND_TEXT) || !body.includes("$ARGUMENTS");
      findings.push({ name, outcome: turn.requests.length > 0 && hasText && holdsProse(text, body) });
      if (turn.requests.length === 0) said ||= turn.stderr;
    }
  }
  return summed("command", findings, said);
}
