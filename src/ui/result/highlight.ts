import { type Beaten, bestsBeaten } from "../../game/bests";
import { listed, scoreLabel, timeLabel } from "../../game/labels";
import type { Scheme } from "../../game/scores";
import { counts, type Totals } from "../../game/streaks";
import { isClean, isWin, type Summary } from "../../game/summary";

function beatenText({ measure, was }: Beaten): string {
  if (measure === "ms") return `time (was ${timeLabel(was)})`;
  return `${measure} (was ${scoreLabel(was)})`;
}

/** The one thing most worth saying about a win. */
export function highlightOf(
  win: Summary,
  earlier: readonly Summary[],
  totals: Totals,
  scheme: Scheme,
  dailyStreak: number,
): string {
  const beaten = bestsBeaten(win, earlier, scheme);
  if (beaten.length > 0) return `You beat your best ${listed(beaten.map(beatenText))}.`;
  if (earlier.some(isWin)) {
    const isFirstClean = isClean(win) && !earlier.some((game) => isWin(game) && isClean(game));
    return isFirstClean ? "Your first clean win of this deal." : "Won again.";
  }
  const isCounted = counts(win.origin, earlier);
  if (isCounted && earlier.length > 0) return "You came back and beat this deal.";
  if (win.origin.kind === "daily")
    return `The daily deal is yours.${dailyStreak > 0 ? ` Daily streak: ${dailyStreak}.` : ""}`;
  if (isCounted && totals.win > 1 && totals.win === totals.bestWin)
    return "You have never had a longer streak.";
  if (isCounted && totals.clean > 1) return `${totals.clean} clean wins in a row.`;
  if (isClean(win)) return "A clean win: no undo, no advice.";
  return `Cleared on trip ${win.tally.trip}.`;
}
