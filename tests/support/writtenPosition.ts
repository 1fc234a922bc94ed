import { SORTED_DECK } from "../../src/rules/cards";
import { parseCard, parseMoves } from "../../src/rules/notation";
import type { Position } from "../../src/rules/position";
import { SLOTS } from "../../src/rules/pyramid";
import { ruleSet } from "../../src/rules/ruleSets";

export const cards = (text: string) => (text.match(/\S+/g) ?? []).map(parseCard);
export const moves = (text: string) => parseMoves(text);
export const move = (text: string) => moves(text)[0];

/**
 * A position from its remaining cards. The pyramid goes from the apex down, with `/` after a row and `-` for
 * an empty slot; the waste's top card comes last, and the stock's first.
 */
export function writtenPosition(rules: string, { pyramid = "", waste = "", stock = "", trip = 1 }): Position {
  const slots = cards(pyramid.replaceAll("/", " "));
  const talon = cards(`${waste} ${stock}`);
  const discards = SORTED_DECK.filter((card) => !slots.includes(card) && !talon.includes(card));
  const gone = [...discards];
  const inPyramid = SLOTS.map((slot) => slots[slot] ?? gone.pop());
  return {
    rules: ruleSet(rules),
    deck: [...inPyramid, ...gone, ...talon],
    pyramid: slots.reduce((shape, card, slot) => (card === undefined ? shape : shape | (1 << slot)), 0),
    waste: cards(waste),
    stock: cards(stock),
    discards,
    trip,
  };
}
