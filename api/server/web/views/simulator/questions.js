// What the user is asked: the parts of an action, and the engine's own decisions.

/** @import { Action, Decision, Labelled, LegalAction, Position } from "../../core/types.js" */
import { asAct, shortened } from "./shorthands.js";

/** @typedef {{ label: string, value: string | number | boolean }} Option */

/**
 * @typedef {object} Asked One of `objects`, `options`, `positions` and `isNumber` says what answers it.
 * @property {string} text
 * @property {string} player Who answers, and whose board is meant where each has one.
 * @property {string[]} [objects] Answered with a list of them.
 * @property {Option[]} [options] Answered with a list of their values.
 * @property {Position[]} [positions] Answered with one of them.
 * @property {string | null} [source] The card that the answer aims.
 * @property {(id: string) => Action} [aimedAt] The action, had that been picked.
 * @property {boolean} [isNumber]
 * @property {number} min
 * @property {number} max
 * @property {boolean} [allowsNone] Whatever `min` is.
 * @property {boolean} [isRequired] The run cannot go on without an answer.
 */
/** @typedef {Asked & { picked: Option["value"][], refusal?: string, areas?: import("./area.js").Area[], answer: (value: unknown) => void }} Question */
/** @typedef {(question: Asked) => Promise<any>} Put */

export const ONE = { min: 1, max: 1 };

/** @param {Labelled[]} options */
const numbered = (options) => options.map(({ index, text }) => ({ label: text, value: index }));

/** Picks or unpicks one answer. A question that takes one is then answered. @param {Question} question @param {Option["value"]} value */
export function pick(question, value) {
  const { picked, max } = question;
  if (max === 1) question.answer([value]);
  else if (picked.includes(value)) question.picked = picked.filter((other) => other !== value);
  else if (picked.length < max) picked.push(value);
}

/** The field of a choice that answers a decision. @param {Decision} decision @param {Put} put */
export async function answerTo(decision, put) {
  const { player, prompt, min, max, optional } = decision;
  const asked = { text: prompt, player, isRequired: true, ...ONE };
  /** @param {Option[]} options */
  const oneOf = async (options) => (await put({ ...asked, options }))[0];
  switch (decision.kind) {
    case "OBJECTS":
      return { objects: await put({ ...asked, objects: decision.objects, min, max, allowsNone: optional }) };
    case "POSITION":
      return { position: await put({ ...asked, positions: decision.positions }) };
    case "NUMBER":
      return { number: await put({ ...asked, isNumber: true, min, max }) };
    case "ACCEPT":
      return {
        accept: await oneOf([
          { label: "Yes", value: true },
          { label: "No", value: false },
        ]),
      };
    case "OPTION":
      return { option: await oneOf(numbered(decision.options)) };
    case "WORD":
      return { word: await oneOf(decision.words.map((word) => ({ label: word, value: word }))) };
  }
}

/**
 * A legal action, with each of its arguments as the user wants it. Where an answer may change what is on offer for the
 * next, `complete` asks the server. If there is no legal way on, the action is given as it stands, to be rejected with
 * its reason.
 * @param {LegalAction} legal @param {boolean} hold @param {Put} put
 * @param {(begun: Action) => Promise<LegalAction | null>} complete @returns {Promise<Action>}
 */
export async function filledIn(legal, hold, put, complete) {
  const [[kind], fields] = [Object.keys(legal.action), asAct(legal.action)];
  if (!fields) return legal.action;
  /** @type {LegalAction | null} */
  let offer = legal;
  /** @param {string} what */
  const asked = (what) => ({ text: `${legal.text}: choose ${what}`, player: legal.player, ...ONE });
  /** @param {string[]} targets */
  const offerFor = (targets) =>
    complete({ act: { ...fields, position: undefined, targets: targets.length ? targets : undefined } });
  if (legal.modes) {
    const { min, max, options } = legal.modes;
    /** @type {number[]} */
    const modes = await put({ ...asked("its modes"), options: numbered(options), min, max });
    fields.modes = modes.toSorted((a, b) => a - b);
    delete fields.targets;
    offer = await offerFor([]);
  }
  if (!offer) return shortened(kind, fields);
  if (offer.maxX !== null) {
    fields.x = await put({ ...asked("X"), isNumber: true, min: 0, max: offer.maxX });
    if (offer.targets.length) offer = (await offerFor([])) ?? offer;
  }
  if (offer.aims.length) {
    const aimedAt = (/** @type {string} */ target) => ({ act: { ...fields, target } });
    [fields.target] = await put({ ...asked("a target"), objects: offer.aims, aimedAt });
    if (offer.targets.length || offer.positions.length) offer = (await offerFor([])) ?? offer;
  }
  /** @type {string[]} */
  const targets = [];
  // Targets are one flat list, so after a varying number of them the server could not tell which is for what.
  let isExact = true;
  for (let at = 0; at < offer.targets.length; at++) {
    const { text, objects, min, max } = offer.targets[at];
    /** @type {string[]} */
    const later = asAct(offer.action)?.targets?.slice(targets.length + 1) ?? [];
    const aimedAt = (/** @type {string} */ id) => ({ act: { ...fields, targets: [...targets, id, ...later] } });
    if (max > 0) targets.push(...(await put({ ...asked(text), objects, min, max, aimedAt })));
    fields.targets = targets;
    isExact &&= min === max;
    if (isExact && (at + 1 < offer.targets.length || offer.positions.length))
      offer = (await offerFor(targets)) ?? offer;
  }
  if (offer.positions.length) fields.position = await put({ ...asked("a space"), positions: offer.positions });
  if (hold && ["play", "activate", "act"].includes(kind)) fields.hold = true;
  return shortened(kind, fields);
}
