// Who beats whom: names round a ring, and an arrow from each winner to its loser.

import { through } from "../shared/chart.js";
import { html, svg } from "../shared/dom.js";
import { drawLegend, legendEntry } from "./legend.js";
import { EM, LINE, drawLines, drawPicture, widest, widthOf, wrap } from "./text.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Arrow, Graph, Room } from "./types.js" */

/** With more arrows than this, their figures would cover them, and are left to the table. */
const MOST_LABELLED = 12;
/** In the picture's units. */
const [DOT, HEAD] = [6, 13];

/**
 * @param {Graph} graph
 * @param {Room} room
 */
export function drawGraph({ names, arrows }, room) {
  const { nodes, width, height } = layOutRing(names, room);
  const spots = nodes.map((node) => node.spot);
  const strongest = Math.max(...arrows.map(({ edge }) => Math.log(edge?.[0] ?? 1)));
  /** @type {Pair[]} */
  const taken = [];
  const drawn = arrows.map((arrow) => {
    const [from, to] = arrow.ends.map((end) => spots[end]);
    const thickness = arrow.edge ? 1.5 + (2.5 * Math.log(arrow.edge[0])) / strongest : 2.5;
    const text = arrows.length <= MOST_LABELLED && arrow.edge?.[1];
    return {
      shaft: drawArrow(arrow, from, to, thickness),
      label: svg("g", {}, text ? drawEdgeLabel(text, from, to, taken) : []),
    };
  });

  /** @param {number} [place] Fades the arrows that have nothing to do with this name. */
  const singleOut = (place) =>
    arrows.forEach(({ ends }, at) => {
      const isFaint = place !== undefined && !ends.includes(place);
      for (const part of Object.values(drawn[at])) part.classList.toggle("faint", isFaint);
    });
  const dots = nodes.map(({ spot: [cx, cy], label }, place) => {
    const node = svg("g", { class: "node", tabindex: 0 }, [
      svg("circle", { cx, cy, r: DOT }),
      label,
    ]);
    for (const event of ["mouseenter", "focusin"])
      node.addEventListener(event, () => singleOut(place));
    for (const event of ["mouseleave", "focusout"]) node.addEventListener(event, () => singleOut());
    return node;
  });

  const parts = [...drawn.map((it) => it.shaft), ...drawn.map((it) => it.label), ...dots];
  const entries = [
    legendEntry("pointer", arrows.some((it) => it.edge) ? "beats; thicker is by more" : "beats"),
    ...(arrows.some((it) => it.isInCycle) ? [legendEntry("line cycle", "in a cycle")] : []),
    ...(arrows.some((it) => !it.edge) ? [legendEntry("line dashed", "at any price")] : []),
    html("li", { class: "on-screen" }, ["Point at a name to see its arrows alone."]),
  ];
  return [
    drawLegend(entries),
    html("div", { class: "picture" }, [drawPicture({ class: "graph" }, width, height, parts)]),
  ];
}

/**
 * Names go clockwise from the top, beside their dots. The ring grows taller until none meet.
 * @param {string[]} names
 * @param {Room} room
 */
function layOutRing(names, room) {
  const margin = Math.min(widest(names), 14, room.width * 0.2) + 1.2;
  const across = Math.min(room.width / 2 - margin, 7 + names.length);
  const ring = names.map((name, at) => {
    // An even ring is turned half a step, so that no name is at the bottom or the top.
    const angle = (2 * Math.PI * (at - (names.length % 2 ? 0 : 0.5))) / names.length;
    const side = Math.sign(angle && Math.sin(angle));
    const lines = wrap(name, margin - 1.1);
    return {
      sin: Math.sin(angle),
      cos: Math.cos(angle),
      side,
      lines,
      half: (lines.length * LINE) / 2,
    };
  });
  const needs = ring.map((node, at) => {
    const next = ring[(at + 1) % ring.length];
    return node.side === next.side ? (node.half + next.half) / Math.abs(node.cos - next.cos) : 0;
  });
  const down = Math.max(across * 0.85, Math.min(names.length * 1.5, 12), ...needs);
  // The name at the top is over its dot, and clear of its neighbours' names.
  const lift = (/** @type {(typeof ring)[0]} */ node) =>
    node.side
      ? 0
      : node.half +
        Math.max(
          0.6,
          ...[ring[1], ring[ring.length - 1]].map((it) => it.half - down * (1 - it.cos)),
        );
  const above = Math.max(...ring.map((node) => down * node.cos + lift(node) + node.half)) + 0.3;
  const below = Math.max(...ring.map((node) => node.half - down * node.cos)) + 0.3;

  const nodes = ring.map((node) => {
    const [x, y] = [margin + across * (1 + node.sin), above - down * node.cos];
    const label = drawLines(node.lines, {
      "text-anchor": ["end", "middle", "start"][node.side + 1],
      x: (x + 0.8 * node.side) * EM,
      y: (y - lift(node) - node.half + LINE / 2) * EM,
    });
    return { spot: /** @type {Pair} */ ([x * EM, y * EM]), label };
  });
  return { nodes, width: 2 * (margin + across) * EM, height: (above + below) * EM };
}

/**
 * @param {Arrow} arrow
 * @param {Pair} from
 * @param {Pair} to
 * @param {number} thickness
 */
function drawArrow({ edge, detail, isInCycle }, from, to, thickness) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  /** @type {(along: number, aside?: number) => Pair} */
  const at = (along, aside = 0) => [
    from[0] + dx * along - dy * aside,
    from[1] + dy * along + dx * aside,
  ];
  const tip = length - DOT - 4;
  const [neck, wing] = [tip - HEAD, 3.5 + thickness * 0.7];
  return svg("g", { class: `arrow ${isInCycle ? "cycle" : ""} ${edge ? "" : "outright"}` }, [
    svg("title", {}, [detail]),
    svg("path", {
      class: "shaft",
      d: through([at(DOT + 3), at(neck + 1)]),
      "stroke-width": thickness,
    }),
    svg("path", { class: "head", d: through([at(tip), at(neck, wing), at(neck, -wing)]) }),
  ]);
}

/**
 * Slides a figure along its arrow, from the middle, to where it is clear of those already `taken`.
 * @param {string} text
 * @param {Pair} from
 * @param {Pair} to
 * @param {Pair[]} taken
 */
function drawEdgeLabel(text, from, to, taken) {
  const [wide, tall] = [(widthOf(text) + 0.4) * EM, LINE * EM];
  /** @type {Pair[]} */
  const spots = [0.45, 0.35, 0.55, 0.25, 0.65, 0.18].map((share) => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ]);
  const clearance = (/** @type {Pair} */ [x, y]) =>
    Math.min(
      1,
      ...taken.map((it) => Math.max(Math.abs(it[0] - x) / wide, Math.abs(it[1] - y) / tall)),
    );
  const [x, y] = spots.reduce((best, spot) => (clearance(spot) > clearance(best) ? spot : best));
  taken.push([x, y]);
  return [
    svg("rect", { class: "backing", x: x - wide / 2, y: y - tall / 2, width: wide, height: tall }),
    drawLines([text], { class: "edge", "text-anchor": "middle", x, y }),
  ];
}
