// The story beside the board: a frame's events, or what the selected unit did in it and why.

import { scale, through } from "../shared/chart.js";
import { byId, html, svg, thousands } from "../shared/dom.js";
import { icon } from "./glyph.js";

/** @import { Actor, Battle, Unit } from "./battle.js" */
/** @import { Moment } from "./player.js" */
/** @import { Account, Explanation, Line, Outlook } from "./types.js" */
/** @import { Words } from "./words.js" */

/** How `sim explain` marks the filter that decided. */
const DECIDED = "<- decided";
const MOST_BUTTONS = 30;
const MISSING = "The words for this frame are missing, because the file is incomplete.";

export class Panel {
  /** @type {Moment | undefined} */
  #shown;

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
  }

  /**
   * @param {Moment} moment
   * @param {Words | null} words
   */
  draw(moment, words) {
    const [panel, story] = [byId("panel"), byId("story")];
    const focused = story.querySelector(":focus")?.getAttribute("data-unit");
    const { selected } = moment;
    story.replaceChildren(
      ...(selected === null
        ? this.#aboutFrame(moment, words)
        : this.#aboutUnit(this.battle.units[selected], moment, words)),
      ...(words ? [] : [html("p", { class: "headline" }, [MISSING])]),
    );
    if (focused) {
      /** @type {HTMLElement | null} */
      const successor = story.querySelector(`[data-unit="${focused}"]`);
      successor?.focus({ preventScroll: true });
    }
    if (selected !== this.#shown?.selected) panel.scrollTop = 0;
    this.#shown = moment;
  }

  /**
   * @param {Moment} moment
   * @param {Words | null} words
   */
  #aboutFrame({ frame, actors }, words) {
    const quiet = frame === 0 ? "The opening position." : "Nothing happened.";
    /** @type {Line[]} */
    const lines = words?.events.length === 0 ? [[quiet, null]] : (words?.events ?? []);
    const item = (/** @type {Line} */ [text, unit]) =>
      html("li", {}, [unit === null ? text : html("button", { "data-unit": unit }, [text])]);
    return [
      ...(frame === this.battle.lastFrame ? [drawSurvivors(actors)] : []),
      html("h2", {}, [`Frame ${frame}`]),
      html("p", { class: "note" }, ["Choose a unit or an event to see why it happened."]),
      html("ul", { class: "events" }, lines.map(item)),
    ];
  }

  /**
   * @param {Unit} unit
   * @param {Moment} moment
   * @param {Words | null} words
   */
  #aboutUnit(unit, moment, words) {
    const account = words?.accounts.get(unit.id);
    const tile = `${moment.actors.get(unit.id)?.tile}`;
    const stack = [...moment.actors.values()].filter((it) => `${it.tile}` === tile);
    const close = { class: "close", "data-key": "Escape", "aria-label": "Select no one" };
    return [
      html("div", { class: "heading" }, [
        html("h2", {}, [
          icon(unit.kind, unit.camp.colour),
          account?.explanation.title ?? unit.name,
        ]),
        html("button", close, ["×"]),
      ]),
      ...(account ? [html("p", { class: "headline" }, [headlineOf(account)])] : []),
      ...(stack.length > 1 ? [drawStack(stack, unit)] : []),
      this.#lifeLine(unit, moment),
      ...(account ? this.#drawReadiness(unit, account.outlook, moment) : []),
      ...(account ? [drawExplanation(account.explanation)] : signpost(unit, moment.frame)),
    ];
  }

  /**
   * A unit's reload, the spells that last on it, and its behaviour with the rule that fired.
   * @param {Unit} unit
   * @param {Outlook} outlook
   * @param {Moment} moment
   */
  #drawReadiness({ id, kind }, { reload, rule }, { actors }) {
    const { hp = 0, effects = [] } = actors.get(id) ?? {};
    const meter = html("div", { class: "life reload" }, [
      html("progress", { max: kind.reload, value: kind.reload - reload, "aria-label": "Reload" }),
      reload > 0 ? `reloads for ${this.battle.duration(reload)}` : "loaded",
    ]);
    const rules = kind.behaviour.map((text, at) =>
      html("li", { "aria-current": `${at === rule}` }, [text]),
    );
    return [
      ...(kind.reload > 0 && hp > 0 ? [meter] : []),
      ...(effects.length > 0
        ? [html("p", { class: "spells" }, [`Has ${effects.join(" and ")}.`])]
        : []),
      ...(rules.length > 1
        ? [html("ol", { class: "behaviour", "aria-label": "Behaviour" }, rules)]
        : []),
    ];
  }

  /**
   * One unit's HP over as much of the battle as has been seen.
   * @param {Unit} unit
   * @param {Moment} moment
   */
  #lifeLine(unit, { frame, furthest, actors }) {
    const seen = Math.max(0, furthest - unit.arrival + 1);
    const history = [...this.battle.hpWhileAlive(unit), 0].slice(0, seen);
    const x = scale([0, Math.max(1, this.battle.lastFrame)], [1, 299]);
    const y = scale([0, unit.kind.hp], [29, 1]);
    const line = through(history.map((left, age) => [x(unit.arrival + age), y(left)]));
    return html("div", { class: "life" }, [
      svg("svg", { viewBox: "0 0 300 30", preserveAspectRatio: "none", color: unit.camp.colour }, [
        svg("path", { class: "area", d: line && `${line}V30H${x(unit.arrival)}z` }),
        svg("path", { class: "now", d: `M${x(frame)} 0v30` }),
      ]),
      `${thousands(actors.get(unit.id)?.hp ?? 0)} of ${thousands(unit.kind.hp)} HP`,
    ]);
  }
}

/**
 * The way to the nearest frame that has a unit in it, if this one does not.
 * @param {Unit} unit
 * @param {number} frame
 */
function signpost({ arrival, death }, frame) {
  if (arrival <= frame && frame <= death) return [];
  const [words, there] = frame < arrival ? ["It arrives in ", arrival] : ["It died in ", death];
  return [html("p", {}, [words, html("button", { "data-frame": there }, [`frame ${there}`])])];
}

/** @param {Account} account In a frame with no blows, what mattered is what the unit decided. */
function headlineOf({ headline, explanation: { sections } }) {
  const decision = sections.find(({ heading }) => heading === "Decided");
  return headline ?? `Decided ${decision?.lines[0]}.`;
}

/** @param {string} text In the answer no line can break inside a tile such as "(4, 2)". */
function withWholeTiles(text) {
  return text.replaceAll(/(?<=\(\d+,) /g, "\u00a0");
}

/** @param {Explanation} explanation */
function drawExplanation({ sections }) {
  const items = sections.flatMap(({ heading, lines }) => [
    html("dt", {}, [heading]),
    ...lines
      .map(withWholeTiles)
      .map((line) =>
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
 * Buttons for the units on a tile. In a tall stack they are those round the chosen one.
 * @param {Actor[]} stack
 * @param {Unit} chosen
 */
function drawStack(stack, chosen) {
  const at = stack.findIndex((it) => it.unit === chosen);
  const first = Math.max(0, Math.min(at - MOST_BUTTONS / 2, stack.length - MOST_BUTTONS));
  const buttons = stack.slice(first, first + MOST_BUTTONS).map(({ unit, hp }) => {
    const state = { "data-unit": unit.id, "aria-pressed": `${unit === chosen}` };
    return html("button", state, [unit.name, hp > 0 ? "" : " (dies)"]);
  });
  return buttonList("stack", "On this tile:", buttons, stack.length);
}

/** @param {Map<number, Actor>} actors */
function drawSurvivors(actors) {
  const alive = [...actors.values()].filter((actor) => actor.hp > 0);
  const buttons = alive.slice(0, MOST_BUTTONS).map(({ unit, hp }) => {
    const label = html("span", {}, [`${unit.name}, ${thousands(hp)} HP`]);
    return html("button", { "data-unit": unit.id }, [icon(unit.kind, unit.camp.colour), label]);
  });
  const count = `${thousands(alive.length)} ${alive.length === 1 ? "survivor" : "survivors"}:`;
  return buttonList("survivors", alive.length ? count : "No one survived.", buttons, alive.length);
}

/**
 * @param {string} name Its class.
 * @param {string} label
 * @param {Element[]} buttons
 * @param {number} total How many there would be if there were room.
 */
function buttonList(name, label, buttons, total) {
  const more = total - buttons.length;
  const rest = more > 0 ? `and ${thousands(more)} more` : "";
  return html("p", { class: `${name} buttons note` }, [html("b", {}, [label]), ...buttons, rest]);
}
