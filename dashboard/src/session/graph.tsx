import { graphlib, layout } from "@dagrejs/dagre";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "wouter";
import type { Graph, Timeline } from "../../../src/forensics/views.js";
import { Outcome } from "../components/badges.js";
import { FateBadge } from "../components/settled.js";
import { Text } from "../components/text.js";
import { capitalised, words } from "../format.js";
import { sessionLink } from "../links.js";
import { plain } from "../unseen.js";

const HEIGHT = 92;
const WIDTH = { least: 170, most: 280 };
const GAP = 40;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly nodeWidth: number;
  readonly nodes: readonly (Graph["nodes"][number] & Point)[];
  readonly lines: readonly string[];
}

function draw({ nodes, edges }: Graph, rankdir: "LR" | "TB", nodeWidth: number): Drawing {
  const graph = new graphlib.Graph().setGraph({ rankdir, ranksep: GAP, nodesep: 16, marginx: 4, marginy: 4 });
  // Numbers stand for the ids, which the library uses as keys of plain objects.
  const keys = new Map(nodes.map(({ id }, index) => [id, String(index)]));
  for (const key of keys.values()) graph.setNode(key, { width: nodeWidth, height: HEIGHT });
  for (const edge of edges) {
    const [from, to] = [keys.get(edge.from), keys.get(edge.to)];
    if (from && to) graph.setEdge(from, to, {});
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodeWidth,
    nodes: nodes.map((node) => {
      const { x, y } = graph.node(keys.get(node.id) ?? "") as Point;
      return { ...node, x, y };
    }),
    lines: graph.edges().map((edge) => (graph.edge(edge).points as Point[]).map(({ x, y }) => `${x},${y}`).join(" ")),
  };
}

/** Left to right where that fits, and otherwise downwards. */
function arrange(graph: Graph, room: number): Drawing {
  const ranks = new Set(draw(graph, "LR", WIDTH.least).nodes.map(({ x }) => x)).size;
  const share = Math.floor((room - 8 - (ranks - 1) * GAP) / ranks);
  return share >= WIDTH.least ? draw(graph, "LR", Math.min(share, WIDTH.most)) : draw(graph, "TB", WIDTH.most);
}

export function Trace({ graph, session, story }: Timeline): ReactNode {
  const [room, setRoom] = useState(0);
  const { width, height, nodeWidth, nodes, lines } = useMemo(() => arrange(graph, room), [graph, room]);
  const outcomeOf = (node: Graph["nodes"][number]): ReactNode => {
    const fate = story.attempts.find(({ entry }) => entry.id === node.id)?.fate;
    return fate ? <FateBadge {...fate} /> : node.action && <Outcome {...node} />;
  };
  const measure = (element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return;
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    setRoom(element.clientWidth);
    return () => observer.disconnect();
  };
  return (
    <div className="trace" ref={measure}>
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden="true">
          <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <path d="M0 0 8 4 0 8z" />
          </marker>
          {lines.map((points) => (
            <polyline key={points} points={points} markerEnd="url(#arrow)" />
          ))}
        </svg>
        {nodes.map((node) => (
          <Link
            key={node.id}
            className={`node ${node.role}`}
            href={sessionLink(node.session ?? session.session, node.sequence)}
            title={plain(node.label)}
            style={{ left: node.x - nodeWidth / 2, top: node.y - HEIGHT / 2, width: nodeWidth, height: HEIGHT }}
          >
            <span className="row between">
              <span className="eyebrow">{capitalised(node.role)}</span>
              {outcomeOf(node)}
            </span>
            <b>
              <Text>{node.label}</Text>
            </b>
            <span className="muted">
              <Text>
                {[words(node.kind), node.session ? `in ${node.session}` : node.kind !== "message" && node.agent]
                  .filter(Boolean)
                  .join(" · ")}
              </Text>
            </span>
          </Link>
        ))}
      </div>
    </div>
  );
}
