import type { Step } from "./event.js";

/** A step whose content is the text that was read out of a file. */
export interface FileStep extends Step {
  readonly file: {
    /** Of the file, so that its outcome is found again whether or not another reading goes the same way. */
    readonly digest: string;
  };
}

export function isFileStep(step: Step): step is FileStep {
  return "file" in step;
}
