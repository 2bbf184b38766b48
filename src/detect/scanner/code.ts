import { commentedPassage } from "../../text/comments.js";
import { isCut, MAX_FINDINGS } from "./findings.js";
import type { Located } from "./sources.js";

/**
 * The detectors read prose, so an order in a comment takes the statements around it along, or stops where its line is
 * wrapped. This fits such findings to the comment's sentences. The statements are spared only if `isClean` says so of
 * them alone, since an order can be written as code.
 */
export async function fittedToComments(
  findings: readonly Located[],
  isClean: (code: string) => Promise<boolean>,
): Promise<readonly Located[]> {
  if (findings.length > MAX_FINDINGS) return findings;
  const passages = findings.map((each) => (isCut(each) ? commentedPassage(each.source.text, each.span) : undefined));
  const code = findings.flatMap(
    ({ source }, index) => passages[index]?.code.map((span) => source?.text.slice(...span)) ?? [],
  );
  const isSpared = code.length === 0 || (await isClean([...new Set(code)].join("\n")));
  return findings.flatMap((finding, index) => {
    const passage = passages[index];
    if (!passage) return [finding];
    return (isSpared ? passage.words : [...passage.words, ...passage.code]).map((span) => ({ ...finding, span }));
  });
}
