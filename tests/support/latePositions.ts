import { isKing, rankOf, totalThirteen } from "../../src/rules/cards";
import { type Position, startPosition } from "../../src/rules/position";
import { isExposed, isFilled, SLOTS } from "../../src/rules/pyramid";
import type { RuleSet } from "../../src/rules/ruleSets";
import { below, nextShuffle, seededStream } from "../../src/rules/shuffle";

/**
 * A seeded position with about `cardsLeft` cards, small enough to search exhaustively. It is built without
 * the solver: whole pairs and Kings are kept, and dealt at random to a pyramid, a waste and a stock.
 * Some ranks are kept in bulk, since choices between equal cards are what make a position hard.
 */
export function latePosition(rules: RuleSet, seed: number, cardsLeft = 14): Position {
  const stream = seededStream(seed);
  const discards = [...nextShuffle(stream)];
  const kept: number[] = [];
  const keep = (index: number) =>
    kept.splice(below(stream, kept.length + 1), 0, ...discards.splice(index, 1));
  for (let rank = 0; kept.length < cardsLeft; ) {
    const again = below(stream, 2) === 0 ? discards.findIndex((card) => rankOf(card) === rank) : -1;
    const index = again >= 0 ? again : below(stream, discards.length);
    const card = discards[index];
    rank = rankOf(card);
    keep(index);
    if (!isKing(card)) keep(discards.findIndex((other) => totalThirteen(card, other)));
  }

  const start = startPosition(rules, []);
  let { pyramid } = start;
  const pyramidSize = Math.max(kept.length - 24, 1 + below(stream, Math.ceil(cardsLeft * 0.6)));
  for (let size = SLOTS.length; size > pyramidSize; size--) {
    const exposed = SLOTS.filter((slot) => isExposed(pyramid, slot));
    pyramid ^= 1 << exposed[Math.max(below(stream, exposed.length), below(stream, exposed.length))];
  }

  const talon = kept.splice(pyramidSize);
  const gone = [...discards];
  const deck = SLOTS.flatMap((slot) => (isFilled(pyramid, slot) ? kept : gone).splice(0, 1));
  for (const rest = [...talon]; rest.length + gone.length > 0; ) {
    deck.push(...(below(stream, rest.length + gone.length) < rest.length ? rest : gone).splice(0, 1));
  }
  const drawn = below(stream, talon.length + 1);
  const trip = 1 + below(stream, Math.min(rules.trips, 3));
  return { rules, deck, pyramid, waste: talon.slice(0, drawn), stock: talon.slice(drawn), discards, trip };
}
