import { EventEmitter, once } from "node:events";
import { runOnce } from "@tenon/client/run";
import {
  type AgentCli,
  installSteps,
  type Leave,
  type Output,
  type PluginAtHand,
  type RehearsalStage,
} from "@tenon/formats/kit/agent-cli";
import { type ModelRequest, mockModel, type Step } from "./model.ts";
import type { Sandbox } from "./sandbox.ts";
import { converse, onTerminal } from "./sessions.ts";

/** A host's own program in a sandbox, with the mock for its model. */
export interface Agent {
  install(plugin: PluginAtHand): Promise<void>;
  /** The last step of `install` alone. */
  activate(plugin: PluginAtHand): Promise<void>;
  /** Runs one prompt while the model follows `steps`. A host that refuses the prompt, or fails, is a result too. */
  turn(steps: Step[], prompt: string, leave: Leave): Promise<RehearsedTurn & { code: number | null; overran?: string }>;
  /** Types one of a plugin's commands. */
  command(typed: { plugin: string; name: string; text: string }): Promise<RehearsedTurn>;
}

export interface RehearsedTurn extends Output {
  requests: ModelRequest[];
  /** The steps whose tools the model was never offered. */
  pending: Step[];
}

export async function stageAgent(
  sandbox: Sandbox,
  { plugins, rehearsal }: AgentCli,
  { program, patches = false }: { program: string; patches?: boolean },
): Promise<Agent> {
  let model = mockModel([]);
  const events = new EventEmitter();
  const url = await sandbox.serve(async (request, response) => {
    // A host that is stopped hangs up in the middle of a request.
    await model.handle(request, response).catch(() => response.destroy());
    if (model.requests.length > 0) events.emit("asked");
  });
  const stage: RehearsalStage = {
    ...sandbox,
    run: (args) => sandbox.run([program, ...args]),
    turn: (prompt) => stage.run(rehearsal.turn(prompt, { servers: [], changes: false })),
    asked: async () => model.requests.length > 0 || once(events, "asked"),
    converse: (args, talk) => converse(sandbox, [program, ...args], talk),
    onTerminal: (args, refusal) => onTerminal(sandbox, [program, ...args], refusal, stage.asked()),
  };
  rehearsal.configure(stage, { url, patches });

  async function following<Result>(steps: Step[], act: () => Promise<Result>) {
    model = mockModel(steps);
    return { ...(await act()), requests: model.requests, pending: model.pending };
  }
  const activate = async (plugin: PluginAtHand) => rehearsal.activate?.(stage, { settings: {}, ...plugin });
  return {
    activate,
    async install(plugin) {
      for (const args of plugins ? installSteps(plugins, plugin) : []) await stage.run(args);
      await activate(plugin);
    },
    turn: (steps, prompt, leave) =>
      following(steps, () => runOnce(sandbox.launch([program, ...rehearsal.turn(prompt, leave)]), sandbox.options)),
    command: (typed) => following([], () => rehearsal.command(stage, typed)),
  };
}
