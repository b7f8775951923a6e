// The column beside the board: the score, and the narrator's words.

import { scale, through } from "../shared/chart.js";
import { byId, html, svg, swatch, thousands } from "../shared/dom.js";
import { chartedCamps } from "./timeline.js";
import { glyph } from "./tokens.js";

/** @import { Battle, Unit } from "./battle.js" */
/** @import { Moment } from "./player.js" */
/** @import { Explanation, Kind } from "./types.js" */

/** How `sim explain` marks the filter that decided. */
const DECIDED = "<- decided";
const MOST_BUTTONS = 30;

/**
 * @param {Kind} kind
 * @param {string} colour
 */
export function icon(kind, colour) {
  return svg("svg", { class: "icon", viewBox: "-48 -52 96 96", color: colour }, [glyph(kind)]);
}

export class Panel {
  /** @type {Moment | undefined} */
  #wanted;
  #isUnpacking = false;

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
  }

  /** @param {Moment} moment */
  async draw(moment) {
    this.#drawScore(moment.frame);
    // Unpacking takes a while. Frames that are scrubbed past meanwhile are skipped.
    this.#wanted = moment;
    if (this.#isUnpacking) return;
    this.#isUnpacking = true;
    byId("story").ariaBusy = "true";
    for (let shown; shown !== this.#wanted;) {
      shown = this.#wanted;
      byId("story").replaceChildren(...(await this.#story(shown)));
    }
    byId("story").ariaBusy = "false";
    this.#isUnpacking = false;
  }

  /** @param {number} frame */
  #drawScore(frame) {
    const rows = chartedCamps(this.battle).map(({ name, colour, alive, hp }) =>
      html("tr", {}, [
        html("th", { title: name }, [swatch(colour), " ", name]),
        html("td", {}, [`${thousands(alive[frame])} of ${thousands(alive[0])}`]),
        html("td", {}, [`${thousands(hp[frame])} HP`]),
      ]),
    );
    const more = this.battle.camps.length - rows.length;
    if (more > 0) rows.push(html("tr", {}, [html("th", {}, [`and ${thousands(more)} more`])]));
    byId("score").replaceChildren(...rows);
  }

  /** @param {Moment} moment */
  async #story({ frame, actors, selected }) {
    const words = frame > 0 ? await this.battle.words(frame) : undefined;
    if (selected === null) {
      const events = words?.events ?? ["The opening position."];
      const lines = events.length > 0 ? events : ["Nothing happened."];
      return [
        html("h2", {}, [`Frame ${frame}`]),
        html("p", { class: "note" }, ["Click a unit to see why it did what it did."]),
        html(
          "ul",
          { class: "events" },
          lines.map((line) => html("li", {}, [line])),
        ),
      ];
    }

    const unit = this.battle.units[selected];
    const explanation = words?.explanations.get(selected);
    const tile = `${actors.get(selected)?.tile}`;
    const stack = [...actors.values()].filter((it) => `${it.tile}` === tile).map((it) => it.unit);
    return [
      html("h2", {}, [icon(unit.kind, unit.camp.colour), explanation?.title ?? unit.name]),
      this.#lifeLine(unit, frame),
      explanation ? drawExplanation(explanation) : this.#signpost(unit, frame),
      ...(stack.length > 1 ? [drawStack(stack, unit)] : []),
    ];
  }

  /**
   * The way to a frame in which a unit has something to explain.
   * @param {Unit} unit
   * @param {number} frame
   */
  #signpost(unit, frame) {
    if (frame === 0) return html("p", {}, ["No one acts in the opening position."]);
    const death = this.battle.deathOf(unit);
    return html("p", {}, [
      "It died in ",
      html("button", { "data-frame": death }, [`frame ${death}`]),
    ]);
  }

  /**
   * One unit's HP over the whole battle.
   * @param {Unit} unit
   * @param {number} frame
   */
  #lifeLine(unit, frame) {
    const hp = this.battle.hpWhileAlive(unit);
    const x = scale([0, Math.max(1, this.battle.lastFrame)], [1, 299]);
    const y = scale([0, unit.kind.hp], [29, 1]);
    const history = hp.length > this.battle.lastFrame ? hp : [...hp, 0];
    const line = through(history.map((left, at) => [x(at), y(left)]));
    return html("div", { class: "life" }, [
      svg("svg", { viewBox: "0 0 300 30", preserveAspectRatio: "none", color: unit.camp.colour }, [
        svg("path", { class: "area", d: `${line}V30H1z` }),
        svg("path", { class: "now", d: `M${x(frame)} 0v30` }),
      ]),
      `${thousands(hp[frame] ?? 0)} of ${thousands(unit.kind.hp)} HP`,
    ]);
  }
}

/** @param {Explanation} explanation */
function drawExplanation({ sections }) {
  const items = sections.flatMap(({ heading, lines }) => [
    html("dt", {}, [heading]),
    ...lines.map((line) =>
      line.endsWith(DECIDED)
        ? html("dd", { class: "decider" }, [
            line.slice(0, -DECIDED.length),
            html("b", {}, [DECIDED]),
          ])
        : html("dd", {}, [line]),
    ),
  ]);
  return html("dl", {}, items);
}

/**
 * Buttons for the others on a unit's tile. In a tall stack they are those that follow it.
 * @param {Unit[]} stack
 * @param {Unit} unit
 */
function drawStack(stack, unit) {
  const at = stack.indexOf(unit);
  const others = [...stack.slice(at + 1), ...stack.slice(0, at)];
  const buttons = others
    .slice(0, MOST_BUTTONS)
    .map(({ id, name }) => html("button", { "data-unit": id }, [name]));
  const more = others.length - buttons.length;
  return html("p", { class: "stack note" }, [
    "On the same tile:",
    ...buttons,
    more > 0 ? `and ${thousands(more)} more` : "",
  ]);
}
