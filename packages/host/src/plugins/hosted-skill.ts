/** A skill of an active extension or plugin, as it was when that was loaded. */
export interface HostedSkill {
  /** `<extension>:<skill>`. */
  name: string;
  description: string;
  extension: string;
  /** Its SKILL.md, front matter included, then how to read the files that it mentions. */
  text: string;
}

export type ListedSkill = Omit<HostedSkill, "text">;
