import type { ReactNode } from "react";
import type { Applied } from "../../../src/review/views.js";
import { apiPath, remove } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed } from "../components/actions.js";
import { Time } from "../components/badges.js";
import { Card, Loaded } from "../components/layout.js";
import { Quote, Text } from "../components/text.js";

function AppliedRow({ id, by, createdAt, change, settings }: Applied): ReactNode {
  return (
    <div className="stack close">
      <Quote>{settings}</Quote>
      <div className="row between">
        <span className="detail">
          By <Text>{by}</Text>, <Time at={createdAt} />
        </span>
        <Confirmed
          label="Undo"
          question="Undo these settings?"
          done="Undone."
          act={(note) => remove(apiPath(`settings/${encodeURIComponent(id)}`, { note }))}
        >
          <Quote>{settings}</Quote>
          {change.profile && <p>If the profile was observe before, the gateway then stops nothing.</p>}
        </Confirmed>
      </div>
    </div>
  );
}

export function AppliedSettings(): ReactNode {
  return (
    <Card title="Applied settings">
      <p className="muted">They are kept with the record, and lie over the settings file until they are undone.</p>
      <Loaded answer={useApi<{ settings: Applied[] }>("settings")}>
        {({ settings }) =>
          settings.length === 0 ? (
            <p className="muted">None.</p>
          ) : (
            settings.map((each) => <AppliedRow key={each.id} {...each} />)
          )
        }
      </Loaded>
    </Card>
  );
}
