// The engine's sentences, as a player would read them.

/** @import { Simulation } from "../../core/types.js" */

/** Whether the engine made the id up, so that it means nothing to a reader. @param {string} id */
export const isMadeUp = (id) => /^[#?o]\d+$/.test(id);

/**
 * The engine follows each card's name with its id. This leaves only what tells two of a name apart: an id that
 * someone chose, or else the owner.
 * @param {Simulation["state"]} state @returns {(text: string) => string}
 */
export function withoutNeedlessIds({ objects }) {
  const [byId, byName] = [new Map(objects.map((it) => [it.id, it])), Map.groupBy(objects, ({ name }) => name)];
  return (text) =>
    text
      .replace(/ \(([^()]+)\)/g, (whole, id, at) => {
        const object = byId.get(id);
        if (!object || !text.endsWith(object.name, at)) return isMadeUp(id) ? "" : whole;
        const others = byName.get(object.name)?.filter((other) => other !== object) ?? [];
        if (others.length > 0 && !isMadeUp(id)) return whole;
        return others.some(({ owner }) => owner !== object.owner) ? ` (${object.owner})` : "";
      })
      .replace(/(?<=the ability) #a\d+/g, "");
}

/** @param {Simulation} result @returns {Simulation} */
export function reworded(result) {
  const plain = withoutNeedlessIds(result.state);
  /** @template {{ text: string }} Item @param {Item} item */
  const withPlainText = (item) => ({ ...item, text: plain(item.text) });
  const { trace, assumed, legalActions, decision, rejection } = result;
  return {
    ...result,
    trace: trace.map(withPlainText),
    assumed: assumed.map(withPlainText),
    legalActions: legalActions && legalActions.map(withPlainText),
    decision: decision && { ...decision, prompt: plain(decision.prompt) },
    rejection: rejection && { ...rejection, message: plain(rejection.message) },
  };
}
