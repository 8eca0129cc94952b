import type { ArchiveMember } from "./write.js";
export interface Secret {
    name: string;
    value: string;
}
/** Throws if a file is a `.env` or holds a secret's value. The findings name the secret, never its value. */
export declare function refuseSecrets(members: ArchiveMember[], secrets: Secret[]): void;
