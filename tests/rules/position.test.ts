import { expect, test } from "vitest";
import { SORTED_DECK } from "../../src/rules/cards";
import { positionsAlong } from "../../src/rules/moves";
import { exposedCards, openCard, playableCards, startPosition, stockSeen } from "../../src/rules/position";
import { coveringSlots, FULL_PYRAMID } from "../../src/rules/pyramid";
import { ALL_RULE_SETS, ruleSet } from "../../src/rules/ruleSets";
import { nextShuffle, seededStream } from "../../src/rules/shuffle";
import { randomLine } from "../support/reachable";
import { cards, writtenPosition } from "../support/writtenPosition";

test("a deal exposes its bottom row, and the stock starts at card 28", () => {
  const start = startPosition(ruleSet("open"), SORTED_DECK);
  expect(exposedCards(start)).toEqual([21, 22, 23, 24, 25, 26, 27]);
  expect([openCard(start), start.stock.length, start.waste, start.trip]).toEqual([28, 24, [], 1]);
});

test.each([
  [0, [1, 2]],
  [4, [7, 8]],
  [15, [21, 22]],
  [20, [26, 27]],
  [21, []],
])("slot %i is covered by %j", (slot, covers) => {
  expect(coveringSlots(FULL_PYRAMID, slot)).toEqual(covers);
});

test.each([
  ["3", "3c 5h"],
  ["3o", "3c 5h 6h"],
  ["3w", "3c 5h 4h"],
  ["3c", "3c 5h 2c"],
])("the playable cards under %s are %s", (rules, playable) => {
  const position = writtenPosition(rules, {
    pyramid: "Ac / 2c - / 3c - -",
    waste: "3h 4h 5h",
    stock: "6h 7h",
  });
  expect(playableCards(position)).toEqual(cards(playable));
});

test.each(ALL_RULE_SETS)("$code: stockSeen counts the stock cards that have been face up", (rules) => {
  for (let seed = 1; seed <= 5; seed++) {
    const start = startPosition(rules, nextShuffle(seededStream(seed)));
    const seen = new Set();
    for (const position of positionsAlong(start, randomLine(start, seed))) {
      for (const card of [...position.waste, ...position.stock.slice(0, rules.openStock ? 1 : 0)])
        seen.add(card);
      expect(stockSeen(position)).toBe(seen.size);
    }
  }
});
