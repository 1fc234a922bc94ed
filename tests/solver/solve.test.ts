import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_RULE_SETS } from "../../src/rules/ruleSets";
import { solve } from "../../src/solver/solve";
import { canWinExhaustively, lineWins } from "../support/exhaustive";
import { latePosition } from "../support/latePositions";

const RUNS = 100;

test.each(ALL_RULE_SETS)("agrees with an exhaustive search under $code", (rules) => {
  let wins = 0;
  const agrees = fc.property(fc.nat(), fc.integer({ min: 8, max: 18 }), (seed, cardsLeft) => {
    const position = latePosition(rules, seed, cardsLeft);
    const line = solve(position);
    expect(line ? lineWins(position, line) : !canWinExhaustively(position)).toBe(true);
    if (line) wins++;
  });
  fc.assert(agrees, { seed: 1, numRuns: RUNS });
  expect(Math.min(wins, RUNS - wins)).toBeGreaterThanOrEqual(RUNS / 10);
});
