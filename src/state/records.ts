/** The whole history, for the screens that show it. */
import { type DailyRecord, dailyRecord } from "../game/daily";
import { type Game, giveUp, isUnderWay } from "../game/game";
import { gameKey } from "../game/record";
import { byEndTime, type Summary, summariesOf } from "../game/summary";
import { loadHistory, loadUnfinished } from "../platform/archive";
import { now } from "../platform/device";
import { forgetWayBack } from "./detour";
import { gamesOn, keep, unsavedGames } from "./library";
import { notes } from "./preferences";
import { flush } from "./saving";

/** Every ended game, oldest first, also those that storage has not taken yet. */
export async function wholeHistory(): Promise<Summary[]> {
  await flush();
  const waiting = summariesOf(unsavedGames());
  const stored = await loadHistory().catch(() => []);
  if (waiting.length === 0) return stored;
  return [...stored.filter(({ id }) => !waiting.some((game) => game.id === id)), ...waiting].sort(byEndTime);
}

/** The latest first. */
export async function unfinishedGames(): Promise<Game[]> {
  const games = await gamesOn(loadUnfinished(), isUnderWay);
  return games.sort((one, other) => (other.record.started?.at ?? 0) - (one.record.started?.at ?? 0));
}

export async function loadDailyRecord(today: string): Promise<DailyRecord> {
  const [history, unfinished] = await Promise.all([wholeHistory(), unfinishedGames()]);
  return dailyRecord(
    history,
    unfinished.map(({ record }) => record),
    today,
  );
}

/** Gives up a game that is not on the board. */
export async function giveUpUnfinished(unfinished: Game): Promise<void> {
  keep(giveUp(unfinished, now()), unfinished.record.revision);
  if (notes.peek().left === gameKey(unfinished.record)) forgetWayBack();
  await flush();
}
