import { describe, expect, test } from "vitest";
import { SORTED_DECK } from "../../src/rules/cards";
import {
  applyMove,
  DRAW,
  isDeadEnd,
  isLegal,
  legalMoves,
  legalRemovals,
  positionsAlong,
  REDEAL,
  removal,
  replay,
  sameMove,
} from "../../src/rules/moves";
import { writeMoves } from "../../src/rules/notation";
import { isWon, pyramidCards, startPosition } from "../../src/rules/position";
import { ALL_RULE_SETS } from "../../src/rules/ruleSets";
import { nextShuffle, seededStream } from "../../src/rules/shuffle";
import { latePosition } from "../support/latePositions";
import { randomLine, reachable } from "../support/reachable";
import { cards, move, moves, writtenPosition } from "../support/writtenPosition";

test.each([
  ["two exposed cards", "1", { pyramid: "Ks / 6c 7d" }, "6c+7d"],
  ["an exposed King, not a covered one", "1", { pyramid: "Ks / Kh -" }, "Kh"],
  ["only the top of the waste", "1", { pyramid: "6c", waste: "7h 7d" }, "6c+7d"],
  ["a closed stock", "1", { pyramid: "6c", waste: "6h", stock: "7d" }, "draw"],
  ["an open stock", "1o", { pyramid: "6c", waste: "6h", stock: "7d 7h" }, "6c+7d 6h+7d draw"],
  ["a King on an open stock", "1o", { pyramid: "6c", stock: "Kd" }, "Kd draw"],
  ["a waste pair, without w", "1", { pyramid: "Ac", waste: "6h 7d" }, ""],
  ["a waste pair", "1w", { pyramid: "Ac", waste: "6h 7d" }, "7d+6h"],
  ["the second waste card and the pyramid", "1w", { pyramid: "7c", waste: "6h 2d" }, ""],
  ["a King second in the waste", "1w", { pyramid: "7c", waste: "Kh 2d" }, ""],
  ["a covered pair, without c", "1", { pyramid: "6c / 7d -" }, ""],
  ["a covered pair", "1c", { pyramid: "6c / - 7d" }, "7d+6c"],
  ["a card with two covers", "1c", { pyramid: "6c / 7d 2h" }, ""],
  ["a cover that is itself covered", "1c", { pyramid: "6c / 7d - / 2h - -" }, ""],
  ["a covered card and the waste", "1c", { pyramid: "6c / 2d -", waste: "7h" }, ""],
  ["a King under one cover", "1c", { pyramid: "Kc / 2d -" }, ""],
  ["a trip left", "3", { pyramid: "6c", waste: "2d", trip: 2 }, "redeal"],
  ["the last trip", "3", { pyramid: "6c", waste: "2d", trip: 3 }, ""],
  ["unlimited trips", "u", { pyramid: "6c", waste: "2d", trip: 99 }, "redeal"],
  ["an empty pyramid", "3o", { waste: "6c", stock: "7d" }, ""],
  ["an empty pyramid, when all must go", "3oa", { waste: "6c", stock: "7d" }, "6c+7d draw"],
])("legal moves with %s", (_, rules, layout, legal) => {
  expect(writeMoves(legalMoves(writtenPosition(rules, layout)))).toBe(legal);
});

test("a pair is the same move in either order, and no other", () => {
  expect(sameMove(move("6c+7d"), move("7d+6c"))).toBe(true);
  for (const other of moves("6c+7h 6c draw")) expect(sameMove(move("6c+7d"), other)).toBe(false);
  expect(sameMove(DRAW, REDEAL)).toBe(false);
});

test("moves that are not on offer are refused", () => {
  const position = writtenPosition("3", { pyramid: "Ks / 6c 7d", waste: "Kh", stock: "2c" });
  const [king] = cards("Kh");
  for (const wrong of [...moves("Ks 6c 6c+Kh 6c+7h redeal"), removal(), removal(king, king)]) {
    expect(isLegal(position, wrong)).toBe(false);
  }
  expect(replay(position, moves("draw draw"))).toBeUndefined();
  expect(isWon(replay(position, moves("7d+6c Ks")))).toBe(true);
});

describe.each([
  ["as a King from the waste", "3", "Kd", "draw Kd"],
  ["in a pair from the waste", "3", "7d", "draw 6c+7d"],
  ["as a King from an open stock", "3o", "Kd", "Kd"],
  ["in a pair from an open stock", "3o", "7d", "6c+7d"],
])("after the last stock card leaves %s", (_, rules, stock, line) => {
  const leaving = (waste) =>
    replay(writtenPosition(rules, { pyramid: "Ac / 6c -", waste, stock }), moves(line));

  test("a redeal turns the rest of the waste over, in order", () => {
    const redealt = replay(leaving("2h 3h"), [REDEAL]);
    expect(redealt).toMatchObject({ stock: cards("2h 3h"), waste: [], trip: 2 });
  });

  test("an empty waste cannot be redealt", () => {
    expect(legalMoves(leaving(""))).toEqual([]);
  });
});

test.each(ALL_RULE_SETS)("$code: play keeps all 52 cards, the stock's order and the trip limit", (rules) => {
  for (let seed = 1; seed <= 5; seed++) {
    const start = Object.freeze(startPosition(rules, nextShuffle(seededStream(seed))));
    const untouched = structuredClone(start);
    for (const position of positionsAlong(start, randomLine(start, seed))) {
      const talon = [...position.waste, ...position.stock];
      const all = [...pyramidCards(position), ...talon, ...position.discards];
      expect(all.sort((one, other) => one - other).join()).toBe(SORTED_DECK.join());
      expect(talon).toEqual(start.stock.filter((card) => talon.includes(card)));
      expect(position.trip).toBeLessThanOrEqual(rules.trips);
    }
    expect(start).toEqual(untouched);
  }
});

describe("a dead end", () => {
  test.each([
    ["a partner later in the stock", "1", { pyramid: "6c", stock: "2h 3h 7d" }, false],
    ["a partner that a redeal brings back", "2", { pyramid: "6c", waste: "7d 2h" }, false],
    ["a partner buried on the last trip", "2", { pyramid: "6c", waste: "7d 2h", trip: 2 }, true],
    ["no partner, with unlimited trips", "u", { pyramid: "6c / 7d -", waste: "2h", stock: "Jh" }, true],
    ["a stock pair that comes round again", "uo", { pyramid: "6c / 7d -", waste: "2h Jh" }, false],
    ["a won game", "1", { waste: "2h Jh" }, false],
  ])("%s", (_, rules, layout, expected) => {
    expect(isDeadEnd(writtenPosition(rules, layout))).toBe(expected);
  });

  test.each(ALL_RULE_SETS)("$code: is declared exactly when no removal can ever come", (rules) => {
    const verdicts = new Set();
    for (let seed = 0; seed < 40; seed++) {
      let position = latePosition(rules, seed);
      for (const next of randomLine(position, seed).slice(0, 25)) {
        position = applyMove(position, next);
        const turned = reachable(position, ({ kind }) => kind !== "remove");
        const isStuck = !isWon(position) && turned.flatMap(legalRemovals).length === 0;
        expect(isDeadEnd(position)).toBe(isStuck);
        verdicts.add(isStuck);
      }
    }
    expect(verdicts.size).toBe(2);
  });
});
