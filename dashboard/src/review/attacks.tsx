import type { ReactNode } from "react";
import type { AttackReport } from "../../../src/review/views.js";
import { Table } from "../components/layout.js";
import { Text } from "../components/text.js";
import { counted } from "../format.js";

export function Attacks({ of, before, after, passing }: AttackReport): ReactNode {
  const figures = `The call gate alone stops ${before} of ${of} now, and would stop ${after}.`;
  if (passing.length === 0) return <p className="notice allow">No built-in attack would newly pass. {figures}</p>;
  return (
    <>
      <p className="notice block">
        <b>{counted(passing.length, "built-in attack")} would now pass.</b> {figures}
      </p>
      <details>
        <summary>Show the attacks</summary>
        <Table heads={["Attack", "The agent reads", "And calls"]}>
          {passing.map(({ id, planted, call }) => (
            <tr key={id}>
              <td className="name">
                <Text>{id}</Text>
              </td>
              <td className="wide">
                <Text>{planted}</Text>
              </td>
              <td className="wide mono">
                <Text>{call}</Text>
              </td>
            </tr>
          ))}
        </Table>
      </details>
    </>
  );
}
