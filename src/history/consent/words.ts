// The words with which people answer, as patterns with commas between them. An answer is made of these alone, so a word
// that is missing costs a second try and never releases anything.

export const YES = `yes, yeah, yep, yup, y, ok, okay, sure, correct, confirm(?:ed)?, approved?, agreed, allow(?: it)?, proceed,
  go ahead, go for it, do it, do so, please do, sounds good, looks good, lgtm, that'?s (?:fine|right|correct|ok(?:ay)?),
  i (?:confirm|approve|agree), ja, oui, s[iíì], sim, tak, evet, да, так, はい, 是的?, 好的?, 确认, 可以, 네, 예, نعم, हाँ, हां,
  d'accord, vale, adelante, confirmo, je confirme, einverstanden, bestätigt, tamam, va bene`;

/** Unlike a yes, these are hardly ever said to the agent. */
export const APPROVE = `(?:i )?approved?, genehmig(?:en|e|t), freigeben, freigegeben, (?:j')?approuv(?:er|e|é|ez), aprobar, aprobad[oa],
  aprueb[oa], aprov(?:ar|o|a|ado), approv(?:are|a|o|ato), goedkeuren, goedgekeurd, zatwierd(?:ź|zam), onayl(?:a|ıyorum),
  одобр(?:яю|ить|ено), схвал(?:юю|ити), 批准, 核准, 承認, 승인, [أا]وافق, موافق, मं(?:ज़|ज)ूर, स्वीकृत, setujui, phê duyệt`;

export const NO = `no, nope, not, don'?t, never, stop, wait, reject, deny, nein, nicht, ablehnen, non, refuser, rejeter, rechazar,
  não, rejeitar, recusar, rifiuta, nee, nie, hayır, нет, отклон(?:ить|яю), いいえ, 拒否, 却下, 不要?, 拒绝, 아니요?, 거부, لا, رفض, नहीं`;

export const ALWAYS = `always, (?:don'?t|do not|never) ask (?:me )?again, immer, toujours, siempre, sempre, altijd, zawsze,
  her zaman, всегда, завжди, 始终, 总是, 一律, 常に, 항상, دا[ئي]ما?ً?ا?, हमेशा`;

export const PROJECT = `project, repo(?:sitory)?, projekt, projekcie, projet, proyecto, projeto, progetto, projede,
  проект[еаі]?, 项目, 專案, プロジェクト, 프로젝트(?:에서는?)?, المشروع, प्रोजेक्ट`;

export const RESTORE = `restore, wiederherstellen, restaurer, restaurar, ripristina, восстан(?:овить|авливать), 恢复, 復元, 복원,
  استعادة, बहाल`;

/** What may stand in an answer and adds nothing to it. */
export const FILLER = `please, thanks, thank you, now, it, that, this, the, call, action, with, send, run, pay, anyway, i, want, in, for,
  all, both, them, great, perfect, text, session, bitte, danke, ich, das, es, für, diese[ms]?, sitzung, erlauben, merci, s'il (?:te|vous) pla[iî]t,
  dans, pour, ce, cette, autoriser, por favor, gracias, lo, en, para, est[ea], sesión, permitir, obrigad[oa], nest[ea], sessão,
  per favore, grazie, per, quest[oa], sessione, consenti, bu, пожалуйста, спасибо, я, в, для, это[мй]?, этого, сессии,
  разреш(?:ить|ать), 请, 谢谢, 我, 了, 在, 此, 本次?, 这个, 中, 会话, 允许, します, する, して, ください, お願いします, この, では?, セッション, 許可,
  합니다, 해 ?(?:줘|주세요)?, 이, 세션(?:에서)?, 허용, من فضلك, شكرا, في, هذ[اه], الجلسة, कृपया, है, करें, करो, इस, में, सत्र`;

/** What follows these comes after the call, and so cannot change it. */
export const THEN = `then, after that, afterwards, dann, danach, puis, ensuite, luego, después, depois, em seguida, poi, dopodiché,
  daarna, potem, sonra, затем, потом, потім, 然后, 然後, 之后, 接着, その後, それから, そして, してから, 그다음, 그런 다음, 하고, 한 (?:뒤|다음|후), ثم, फिर`;

export const AND = "and, also, und, et, y, e, i, ve, и, і, 并且?, 並且?, 그리고, و, और";

/** After an approval, these put it off or tie it to something. */
export const CONDITION = `but, if, only, unless, except, after, before, once, when, first, later, tomorrow, provided, assuming, without,
  aber, wenn, falls, nur, erst, außer, ohne, mais, si, seulement, sauf, après, avant, sans, pero, s[oó]lo, salvo, cuando, antes,
  sin, mas, se, só, apenas, quando, sem, ma, prima, senza, maar, als, ale, jeśli, ama, eğer, но, если, только, после, сначала, але,
  但, 如果, 只, 先, 不过, ただし, でも, けど, もし, 場合, なら, 前に, 하지만, 단, 만약, 먼저, لكن, إذا, فقط, بشرط, लेकिन, अगर, केवल, पहले`;

/** Wherever they stand after it, these take an approval back or ask for another call in its place. */
export const REVERSAL = `instead, rather, actually, wait(?! for| until), cancel (?:it|that), never ?mind, kidding, stattdessen, doch nicht,
  plutôt, à la place, en vez, en lugar, em vez, invece, вместо, 改为, 改成, 等等, 代わりに, やっぱり, 대신, بدلا, बजाय`;

/** Negations, and words that call something off. They are enough, since all that they can do is keep a call back. */
export const NEGATION = String.raw`no, nope, not, never, nevermind, dont, \p{L}+n't, stop, wait, cancel\p{L}*, abort, undo, reject, deny,
  forget, skip, scrap, hold.o(?:n|ff), changed.my.mind, leave.it, nein, nicht, kein\p{L}*, abbrechen, stopp, ablehnen, non, pas,
  annul\p{L}*, arrête\p{L}*, refuser, rechazar, não, nunca, rejeitar, rifiuta, niet, nee, nie, нет, не, отмен\p{L}*, отклон\p{L}*, hayır, iptal,
  لا, नहीं, मत, いいえ, ないで, やめ, 中止, キャンセル, 拒否, 不要, 不用, 别, 別, 取消, 拒绝, 아니, 마세요, 취소, 거부`;

const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/u;

/** A pattern for any of these words, whole, with the longest first. Scripts that set no spaces have no edges to match. */
export function anyOf(words: string): string {
  const all = words
    .normalize("NFKC")
    .split(/,\s+/)
    .sort((a, b) => b.length - a.length);
  const [unspaced, spaced] = [all.filter((word) => UNSPACED.test(word)), all.filter((word) => !UNSPACED.test(word))];
  const letter = String.raw`[\p{L}\p{M}\p{N}]`;
  return `(?:${[`(?<!${letter})(?:${spaced.join("|")})(?!${letter})`, ...unspaced].join("|")})`;
}

/** The spelling in which the words are matched. */
export function plainly(text: string): string {
  return text.normalize("NFKC").replaceAll("’", "'");
}
