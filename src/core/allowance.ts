/** "Always allow this tool with this destination", or what else it `covers`. */
export interface Allowance {
  readonly id: string;
  readonly tenant: string;
  readonly tool: string;
  /** Or else the call or file, masked and shortened. */
  readonly destination: string;
  /** Without one, it holds for the whole tenant. */
  readonly scope?: "session" | "project";
  /** The session's name, or the project's folder. */
  readonly place?: string;
  /** Besides calls: the `passages` that were cut from a file, or all of a project's `files`, which are then not cut. */
  readonly covers?: "destination" | "call" | "passages" | "files";
  readonly by: string;
  readonly createdAt: number;
}
