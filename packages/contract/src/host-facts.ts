export const HOST_FACTS_FILE = "lib/hosts.json";

/** What differs between hosts for a running program. A generation holds these by target. */
export interface HostFacts {
  dataDirEnv?: string;
  /** The host also passes each setting under this prefix. */
  settingEnvPrefix?: string;
  /** How to set a setting there, with `{name}` for the extension and `{setting}`. */
  settingHelp?: string;
  /** The host discards stderr. */
  logToFile?: boolean;
  /** The host starts the program in the user's project folder. */
  workspace?: "cwd";
}
