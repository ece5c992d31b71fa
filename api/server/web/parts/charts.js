// Bar charts that read as lists to a screen reader.

import { h } from "../core/dom.js";

/** @typedef {{ label: string, size: number, text?: string, colour?: string, note?: string }} Bar */

/** @param {"columns" | "bars"} shape @param {Bar[]} bars @param {number} [full] The size that fills the chart. */
export function chart(shape, bars, full = Math.max(1, ...bars.map((bar) => bar.size))) {
  const items = bars.map(({ label, size, text, colour, note }) =>
    h(
      "li",
      { "--share": size / full, "--colour": colour },
      h("span", "chart-label", label),
      h("span", "unseen", ": "),
      h("span", "chart-track", h("span", "chart-bar"), h("b", "", text ?? size)),
      !!note && h("small", "chart-note", note),
    ),
  );
  return h("ul", `chart ${shape}`, items);
}
