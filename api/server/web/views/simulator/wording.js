// The engine's sentences, as a player would read them.

/** @import { Simulation } from "../../core/types.js" */

/**
 * The engine follows each card's name with its id. This leaves the id only where it tells two of a name apart.
 * @param {Simulation["state"]} state @returns {(text: string) => string}
 */
function withoutNeedlessIds({ objects }) {
  const alone = [...Map.groupBy(objects, ({ name }) => name).values()].filter((group) => group.length === 1);
  const names = new Map(alone.map(([{ id, name }]) => [id, name]));
  return (text) =>
    text.replace(/ \(([^()]+)\)/g, (whole, id, at) => {
      const name = names.get(id);
      return name && text.endsWith(name, at) ? "" : whole;
    });
}

/** @param {Simulation} result @returns {Simulation} */
export function reworded(result) {
  const plain = withoutNeedlessIds(result.state);
  /** @template {{ text: string }} Item @param {Item} item */
  const withPlainText = (item) => ({ ...item, text: plain(item.text) });
  const { trace, legalActions, decision, rejection } = result;
  return {
    ...result,
    trace: trace.map(withPlainText),
    legalActions: legalActions && legalActions.map(withPlainText),
    decision: decision && { ...decision, prompt: plain(decision.prompt) },
    rejection: rejection && { ...rejection, message: plain(rejection.message) },
  };
}
