import { type ReactNode, useEffect, useState } from "react";
import { Router } from "wouter";
import { pass, signIn } from "./api/client.js";
import { forgetAll } from "./api/use-api.js";
import { useKeptFocus } from "./focus.js";
import { SignIn } from "./pages/sign-in.js";
import { KnownTenant } from "./pages/wrong-tenant.js";
import { Shell } from "./shell.js";
import { useThemedPage } from "./theme.js";

/** Takes a sign-in link's code out of the address, and so out of the history. */
function takeCode(): string | null {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code) history.replaceState(null, "", location.pathname + location.search);
  return code;
}

export function App(): ReactNode {
  useThemedPage();
  useKeptFocus();
  const isSignedIn = pass.use() !== null;
  const [isRedeeming, setRedeeming] = useState(location.hash.startsWith("#code="));
  const [error, setError] = useState<Error>();

  useEffect(() => {
    const redeem = (): void => {
      const code = takeCode();
      if (!code) return;
      setRedeeming(true);
      signIn({ code })
        .catch(setError)
        .finally(() => setRedeeming(false));
    };
    redeem();
    // A link pasted into an open tab changes only the fragment.
    addEventListener("hashchange", redeem);
    return () => removeEventListener("hashchange", redeem);
  }, []);

  useEffect(() => {
    if (isSignedIn) setError(undefined);
    else void forgetAll();
  }, [isSignedIn]);

  if (isRedeeming) return null;
  return (
    <Router base="/dashboard">
      {isSignedIn ? (
        <KnownTenant>
          <Shell />
        </KnownTenant>
      ) : (
        <SignIn error={error} onError={setError} />
      )}
    </Router>
  );
}
