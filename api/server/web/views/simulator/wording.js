// The engine's sentences, as a player would read them.

/** @import { LegalAction, Simulation } from "../../core/types.js" */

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

/** "Attack Recruit" would read as if the Recruit were the target. @param {LegalAction} legal */
function withItsAgent(legal) {
  const { name, text, object, aims } = legal;
  return object && aims.length
    ? { ...legal, text: `${text.slice(0, name.length)} with${text.slice(name.length)}` }
    : legal;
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
    legalActions: legalActions && legalActions.map(withPlainText).map(withItsAgent),
    decision: decision && { ...decision, prompt: plain(decision.prompt) },
    rejection: rejection && { ...rejection, message: plain(rejection.message) },
  };
}
