import type { ReactNode } from "react";
import { signIn } from "../api/client.js";
import { Problem } from "../components/layout.js";
import logo from "../logo.svg";

export function SignIn({ error, onError }: { error: Error | undefined; onError: (error: Error) => void }): ReactNode {
  return (
    <main className="sign-in">
      <title>Sign in · Taintline</title>
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn({ token: String(new FormData(event.currentTarget).get("token")).trim() }).catch(onError);
        }}
      >
        <h1 className="brand">
          <img src={logo} alt="" /> Sign in to Taintline
        </h1>
        <Problem error={error} />
        <p>
          Open the link that <code>taintline serve</code> printed, or get a new one:
        </p>
        <pre className="quote">taintline dashboard</pre>
        <label className="field">
          Or paste an operator token
          <input name="token" type="password" autoComplete="off" pattern="\s*[ -~]+\s*" required />
        </label>
        <button type="submit" className="primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
