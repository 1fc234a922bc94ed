import { addDays, dailyDeal, dateOfDeal } from "./dates";
import type { GameRecord } from "./record";
import { countedGames } from "./streaks";
import { isWin, type Summary } from "./summary";

export interface DailyRecord {
  /** For each date whose deal was won: in time for the streak, or caught up with later. */
  readonly days: ReadonlyMap<string, "inTime" | "late">;
  readonly streak: number;
  readonly bestStreak: number;
}

export function dailyRecord(
  history: readonly Summary[],
  unfinished: readonly GameRecord[],
  today: string,
): DailyRecord {
  const startedOnItsDate = new Set<number | null>();
  const starts = [...history, ...unfinished.map(({ deal, started }) => ({ deal, startedOn: started?.date }))];
  for (const { deal, startedOn } of starts) {
    if (startedOn && deal === dailyDeal(startedOn)) startedOnItsDate.add(deal);
  }

  const counted = new Set(countedGames(history).map(({ game }) => game));
  const days = new Map<string, "inTime" | "late">();
  for (const game of history.filter(isWin)) {
    const date = dateOfDeal(game.deal);
    if (!date || date > today || days.get(date) === "inTime") continue;
    const onTime = game.endedOn === date || game.endedOn === addDays(date, 1);
    days.set(date, onTime && counted.has(game) && startedOnItsDate.has(game.deal) ? "inTime" : "late");
  }

  const runs = new Map<string, number>();
  for (const date of [...days.keys()].sort()) {
    if (days.get(date) === "inTime") runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);
  }
  // Today is still open, and so is yesterday if its deal was started in time.
  const yesterday = addDays(today, -1);
  const beforeYesterday = startedOnItsDate.has(dailyDeal(yesterday))
    ? runs.get(addDays(today, -2))
    : undefined;
  const streak = runs.get(today) ?? runs.get(yesterday) ?? beforeYesterday ?? 0;
  return { days, streak, bestStreak: Math.max(0, ...runs.values()) };
}
