import { expect, test } from "vitest";
import { dailyRecord } from "../../src/game/daily";
import { addDays, dailyDeal, dateOfDeal } from "../../src/game/dates";
import { inRound, loss, win } from "../support/summaries";

const march = (day) => `2026-03-${String(day).padStart(2, "0")}`;
const daily = (day, changes = {}, make = win) => make(20260300 + day, { on: march(day), ...changes });

// Today is 10 March. Each row expects the streak and its best.
test.each([
  ["no games", [], [0, 0]],
  ["three days up to today", [daily(8), daily(9), daily(10)], [3, 3]],
  ["today not played yet", [daily(8), daily(9)], [2, 2]],
  ["yesterday missed", [daily(7), daily(8)], [0, 2]],
  ["a gap", [daily(5), daily(6), daily(7), daily(9), daily(10)], [2, 3]],
  ["other rules on one day", [daily(9, { rules: "1o" }), daily(10)], [2, 2]],
  ["two rule sets on one day", [daily(10), daily(10, { rules: "1o" })], [1, 1]],
  ["a deal finished the next day", [daily(9, { endedOn: march(10) }), daily(10)], [2, 2]],
  ["a deal finished two days on", [daily(8, { endedOn: march(10) }), daily(9), daily(10)], [2, 2]],
  ["a deal started a day late", [daily(9, { on: march(10) }), daily(10)], [1, 1]],
  ["a deal lost on its day and won the next", [daily(9, {}, loss), daily(9, { on: march(10) })], [1, 1]],
  ["a deal won ahead of its day", [daily(10, { on: march(9) })], [0, 0]],
  ["a deal only lost", [daily(10, {}, loss)], [0, 0]],
  ["the day's number met in a tournament", [daily(10, inRound(1))], [0, 0]],
])("daily streak: %s", (_, history, expected) => {
  const { streak, bestStreak } = dailyRecord(history, [], march(10));
  expect([streak, bestStreak]).toEqual(expected);
});

test("yesterday's deal, started in time, holds the streak open for one more day", () => {
  const unfinished = [{ deal: 20260309, started: { at: 0, date: march(9) } }];
  const streakOn = (day) => dailyRecord([daily(7), daily(8)], unfinished, march(day)).streak;
  expect([streakOn(10), streakOn(11)]).toEqual([2, 0]);
});

test("the calendar tells a day won in time from one caught up with", () => {
  const history = [daily(9), daily(2, { on: march(9) }), daily(9, { on: march(20) }), win(77)];
  expect(Object.fromEntries(dailyRecord(history, [], march(20)).days)).toEqual({
    [march(9)]: "inTime",
    [march(2)]: "late",
  });
});

test.each([
  ["2026-12-31", "2027-01-01"],
  ["2028-02-28", "2028-02-29"],
  ["2026-02-28", "2026-03-01"],
])("a streak runs from %s into %s", (date, next) => {
  expect(addDays(date, 1)).toBe(next);
  expect(
    dailyRecord(
      [date, next].map((on) => win(dailyDeal(on), { on })),
      [],
      next,
    ).streak,
  ).toBe(2);
});

test("only a real date's number is a daily deal", () => {
  expect(dateOfDeal(20261225)).toBe("2026-12-25");
  for (const deal of [20260229, 20261301, 20260100, 2026122, 202612250, null])
    expect(dateOfDeal(deal)).toBeUndefined();
});
