/**
 * Runs `change` while no other command changes this install's agents. A connection gives an agent only what it has no
 * copy of, so they are rewritten before the command ends: an agent started right after it gets each part once.
 */
export declare function changeAgents<Result>(name: string, change: () => Promise<Result>): Promise<Result>;
