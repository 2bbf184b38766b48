import { type ReactNode, useEffect, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useOpenAlerts } from "./api/alerts.js";
import { pass } from "./api/client.js";
import { type Feed, FeedContext, useFeed } from "./api/feed.js";
import { useWaiting } from "./api/quarantine.js";
import { Empty, Page } from "./components/layout.js";
import { Operator } from "./components/operator.js";
import { Text } from "./components/text.js";
import { Toasts } from "./components/toasts.js";
import { withQuery } from "./links.js";
import logo from "./logo.svg";
import { Alerts, useAlertToasts } from "./pages/alerts.js";
import { CampaignPage, Campaigns } from "./pages/campaigns.js";
import { Controls } from "./pages/controls.js";
import { OverviewPage } from "./pages/overview.js";
import { Playground } from "./pages/playground.js";
import { Quarantine } from "./pages/quarantine.js";
import { Search } from "./pages/search.js";
import { Sessions } from "./pages/sessions.js";
import { Review } from "./review/page.js";
import { SessionPage } from "./session/page.js";
import { chooseTheme, useTheme } from "./theme.js";

const STATES: Readonly<Record<Feed["state"], string>> = {
  connecting: "Connecting…",
  live: "Live",
  reconnecting: "Reconnecting…",
};

function Navigation(): ReactNode {
  const [path] = useLocation();
  const alerts = useOpenAlerts().data?.open;
  const waiting = useWaiting();
  const items: readonly (readonly [href: string, label: string, count?: number])[] = [
    ["/", "Overview"],
    ["/alerts", "Alerts", alerts],
    ["/quarantine", "Quarantine", waiting],
    ["/review", "Review"],
    ["/sessions", "Sessions"],
    ["/campaigns", "Campaigns"],
    ["/search", "Search"],
    ["/controls", "Controls"],
    ["/playground", "Playground"],
  ];
  return (
    <nav aria-label="Pages">
      {items.map(([href, label, count]) => (
        <Link
          key={href}
          href={withQuery(href)}
          aria-current={href === path || href === `${path}s` ? "page" : undefined}
        >
          {label} {count ? <span className="count">{count > 99 ? "99+" : count}</span> : null}
        </Link>
      ))}
    </nav>
  );
}

function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={OverviewPage} />
      <Route path="/alerts" component={Alerts} />
      <Route path="/quarantine" component={Quarantine} />
      <Route path="/review" component={Review} />
      <Route path="/sessions" component={Sessions} />
      <Route path="/session" component={SessionPage} />
      <Route path="/campaigns" component={Campaigns} />
      <Route path="/campaign" component={CampaignPage} />
      <Route path="/search" component={Search} />
      <Route path="/controls" component={Controls} />
      <Route path="/playground" component={Playground} />
      <Route>
        <Page title="No such page">
          <Empty>
            <Link href={withQuery("/")}>Go to the overview</Link>
          </Empty>
        </Page>
      </Route>
    </Switch>
  );
}

export function Shell(): ReactNode {
  const feed = useFeed();
  const otherTheme = useTheme() === "dark" ? "light" : "dark";
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useAlertToasts();

  // As a page load would, so that the keyboard and a screen reader start at the top of the new page.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <FeedContext value={feed}>
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <div className="shell">
        <aside>
          <span className="brand">
            <img src={logo} alt="" /> Taintline
          </span>
          <Navigation />
          <div className="session-tools">
            <Operator />
            <span className={`connection ${feed.state}`} role="status" aria-label="Connection">
              {STATES[feed.state]}
            </span>
            <button type="button" className="quiet" onClick={() => chooseTheme(otherTheme)}>
              {otherTheme === "dark" ? "Dark" : "Light"} theme
            </button>
            <button type="button" className="quiet" onClick={() => pass.set(null)}>
              Sign out
            </button>
          </div>
        </aside>
        <main ref={main} tabIndex={-1}>
          {feed.state === "reconnecting" && (
            <p className="notice flag">
              <Text>
                {feed.problem
                  ? `The gateway refuses the live feed: ${feed.problem}`
                  : "The gateway does not answer. This page will catch up when it is back."}
              </Text>
            </p>
          )}
          <Pages />
        </main>
      </div>
      <Toasts />
    </FeedContext>
  );
}
