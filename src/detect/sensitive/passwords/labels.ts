import type { Span } from "../../../core/decision.js";

/** Stems that mean a password and nothing else. They also count inside a compound, and with an ending. */
const PASSWORD = `pass_?word pass-word clave.de.acceso codice.di.accesso passwd passwrd pass[_-]?phrase pass[_-]?code passwort passwörter kennwort wachtwoord
  mots?.de.passe contraseña contrasenya palavra.passe lösenord passord adgangskode kodeord salasana lykilorð
  hasło hasła hasłem heslo jelszó jelszav lozink slaptažod parool şifre kata.sandi kata.laluan mật.khẩu nenosiri
  парол лозинк κωδικό συνθηματικό סיסמ كلمة.(?:ال)?(?:مرور|سر) رمز.عبور گذرواژه पासवर्ड পাসওয়ার্ড கடவுச்சொல் รหัสผ่าน
  パスワード パスコード パスフレーズ 暗証番号 合言葉 密码 密碼 口令 비밀번호 패스워드 비번 암호
  (?:seed|recovery|secret|mnemonic)[._-]?phrase (?<![a-z])senha(?![a-z])`;
/** Other secrets, which may end a compound such as `clientSecret`. */
const SECRET = `secret token credentials? (?:api|access|account|auth|private|secret|signing|encryption|master|license)[ _-]?key`;
/** Short, or with other meanings, so they count only as whole words. */
const SHORT = "pass pwd pw psk pin otp creds mdp clave parola parolă sandi";

/** Each stem composed, decomposed, and as typed without accents. A dot is a space or a joining mark. */
function spellings(stems: string): string {
  const all = stems.split(/\s+/).flatMap((stem) => {
    const decomposed = stem.normalize("NFD");
    return [stem, decomposed, decomposed.replaceAll(/[\u0300-\u036f]/g, "").replaceAll("ł", "l")];
  });
  return [...new Set(all)].join("|").replaceAll(/\[\._-\]|\./g, "[ \\u00a0_-]");
}

const LABEL = new RegExp(
  `(${spellings(PASSWORD)})|(?:${SECRET.replaceAll(/ (?!_)/g, "|")}|(${spellings(SHORT)}))(?![a-z])`,
  "giu",
);

export interface Label {
  readonly span: Span;
  readonly text: string;
  /** It can only mean a password, so even an ordinary word after it is taken for one. */
  readonly isSure: boolean;
}

/** The words that say that a secret is near. */
export function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (const { 0: word, 1: sure, 2: short, index } of text.matchAll(LABEL)) {
    const before = text.slice(Math.max(0, index - 2), index);
    const isInsideWord = /\p{L}$/u.test(before) && !(/\p{Ll}$/u.test(before) && /^\p{Lu}/u.test(word));
    const isInPath = /\w\/$/.test(before) && /^passwd$/i.test(word);
    if ((short && isInsideWord && /[a-z]$/i.test(before)) || isInPath) continue;
    labels.push({ span: [index, index + word.length], text: word, isSure: sure !== undefined });
  }
  return labels;
}
