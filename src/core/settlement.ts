export interface Settlement {
  readonly by: string;
  /** On a rejection, the agent is given it. */
  readonly note?: string;
  /** On release: from now on, allow this tool with these destinations. */
  readonly always?: boolean;
}
