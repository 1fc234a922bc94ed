import { expect, test } from "vitest";
import { SCHEMES, scoreItems, scoreOf, tallyOf } from "../../src/game/scores";
import { applyMove, removal } from "../../src/rules/moves";
import { dealStart } from "../support/lines";
import { writtenPosition } from "../support/writtenPosition";

const scores = (position, ms, result) =>
  Object.fromEntries(
    SCHEMES.map((scheme) => [scheme, scoreOf(scheme, { tally: tallyOf(position), ms, result })]),
  );

// The deck's ranks total 364, in 24 pairs and 4 Kings. Two pairs stay: 338 points, 26 removals, 4 cards.
const wonOn = (trip) => writtenPosition("u", { waste: "6c 7d", stock: "Ah Qs", trip });
// Two pairs and a King stay, three of the five cards in the top two rows: 325 points, 25 removals, 5 rows.
const STUCK = writtenPosition("3", { pyramid: "Kc / 5d 9h", waste: "8c 4s", trip: 3 });

test.each([
  [1, { points: 838, timed: 1348, traditional: 46, rows: 1280 }],
  [2, { points: 688, timed: 1198, traditional: 31, rows: 1280 }],
  [3, { points: 538, timed: 1048, traditional: 16, rows: 1280 }],
  [9, { points: 538, timed: 1048, traditional: 16, rows: 1280 }],
])("a win on trip %i, in 90.9 seconds", (trip, expected) => {
  expect(scores(wonOn(trip), 90_900, "win")).toEqual(expected);
});

test("a loss pays for the cards left, and earns no time bonus", () => {
  expect(scores(STUCK, 1000, "loss")).toEqual({ points: 295, timed: 295, traditional: -5, rows: 525 });
});

test("a game in progress has neither bonus nor penalty", () => {
  expect(scores(STUCK, 1000)).toEqual({ points: 325, timed: 325, traditional: 0, rows: 525 });
});

test("giving up with nothing removed scores below zero", () => {
  expect(scores(dealStart(1), 0, "loss")).toEqual({ points: -280, timed: -280, traditional: -52, rows: 0 });
});

test.each([
  [999, 600],
  [599_999, 1],
  [600_000, 0],
  [3_600_000, 0],
])("a win in %i ms has a time bonus of %i", (ms, bonus) => {
  expect(scores(wonOn(1), ms, "win").timed).toBe(838 + bonus);
});

test("a row scores only when its last card goes", () => {
  const start = dealStart(1);
  const rowPoints = (gone) => {
    const tally = tallyOf(applyMove(start, removal(...start.deck.slice(28 - gone, 28))));
    return scoreItems("rows", { tally, ms: 0 }).find(({ kind }) => kind === "rows").points;
  };
  expect([6, 7, 12, 13, 18, 22, 25, 27, 28].map(rowPoints)).toEqual([
    0, 25, 25, 75, 150, 250, 400, 650, 1150,
  ]);
});

test("a score is itemised", () => {
  expect(scoreItems("timed", { tally: tallyOf(wonOn(2)), ms: 100_000, result: "win" })).toEqual([
    { kind: "ranks", points: 338 },
    { kind: "clearing", points: 350 },
    { kind: "time", points: 500 },
  ]);
});
