export interface ArchiveMember {
    path: string;
    mode: number;
    /** Absent for a folder. */
    content?: Buffer;
}
/** A folder's files in a fixed order, each after the folders above it. First refuses what an install would refuse. */
export declare function readMembers(dir: string, name?: string): ArchiveMember[];
/** Compressed by fflate, because zlib's output differs between versions of Node. */
export declare function tarGz(members: ArchiveMember[]): Uint8Array;
export declare function zip(members: ArchiveMember[]): Uint8Array;
