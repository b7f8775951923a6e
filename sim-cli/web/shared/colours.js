// Colours for teams and curves. Each is dark enough to carry white.

const PALETTE = new Map([
  ["blue", "#1f66d0"],
  ["red", "#d6382b"],
  ["green", "#178a4c"],
  ["purple", "#8a45c6"],
  ["orange", "#dd7200"],
  ["cyan", "#0b8c9e"],
  ["pink", "#d1438f"],
  ["brown", "#85573a"],
  ["yellow", "#b08c00"],
  ["grey", "#667085"],
  ["black", "#22262e"],
]);

/** Steps of this many degrees round the colour wheel never land near a recent one. */
const GOLDEN_ANGLE = 137.5;

/**
 * A colour for each name. A team called "Red" or "red army" is red, wherever it comes in the list.
 * @param {string[]} names
 */
export function coloursFor(names) {
  const unused = new Map(PALETTE);
  const own = names.map((name) => {
    const words = name.toLowerCase().split(/\P{L}+/u);
    const word = words.find((it) => unused.has(it)) ?? "";
    const colour = unused.get(word);
    unused.delete(word);
    return colour;
  });
  const spare = [...unused.values()];
  return own.map((colour, at) => colour ?? spare.shift() ?? `hsl(${at * GOLDEN_ANGLE} 60% 40%)`);
}
