import { signal } from "@preact/signals";
import { FIRST_DEAL } from "../game/firstDeal";
import { gameKey, roundOf } from "../game/record";
import { bindBackGesture } from "../platform/backGesture";
import { loadTotals } from "../platform/gameStore";
import { carryOverReload } from "../platform/tabs";
import { ruleSet } from "../rules/ruleSets";
import { startClock, withStashedTime } from "./clock";
import { runWinnableLight } from "./coach";
import { listenForInstall } from "./installing";
import { gameWithKey, totals } from "./library";
import { followLink } from "./links";
import { say } from "./notices";
import { enter, openDeal, startNewGame } from "./opening";
import { loadPreferences, notes, settings } from "./preferences";
import { flush } from "./saving";
import { closeScreensTo, screens } from "./screens";
import { game } from "./session";
import { catchUpLater, followStorage } from "./syncing";
import { welcome } from "./welcome";

const EMPTY_TABLE_AFTER_MS = 250;

/** True once the first board has been painted; what is not needed for it waits for this. */
export const isBoardShown = signal(false);

async function openLastGame(current: string): Promise<unknown> {
  if (!current) return openDeal(ruleSet(settings.peek().rules), FIRST_DEAL);
  const last = await gameWithKey(current);
  const wasGivenUp = last?.record.ended?.result === "loss" && !roundOf(last.record);
  return last && !wasGivenUp ? enter(() => withStashedTime(last)) : startNewGame();
}

/** Draws the app once, with its game; only a game that is slow to come gets an empty table first. */
export async function start(draw: () => void): Promise<void> {
  const emptyTable = setTimeout(draw, EMPTY_TABLE_AFTER_MS);
  listenForInstall();
  startClock();
  followStorage();
  runWinnableLight();
  // Without storage the game still plays, and its first save reports the trouble.
  const [stored, preferences] = await Promise.allSettled([loadTotals(), loadPreferences()]);
  if (stored.status === "fulfilled") totals.value = stored.value;
  if (preferences.status === "fulfilled") welcome();
  else catchUpLater();

  const ownGame = carryOverReload(() => game.value && gameKey(game.value.record));
  const outcome = await followLink(location.href).catch(() => "Check your connection, then try it again.");
  if (outcome !== true) await openLastGame(ownGame ?? notes.peek().current);
  clearTimeout(emptyTable);
  draw();
  if (typeof outcome === "string") say(`That link does not work. ${outcome}`);
  if (location.search) {
    // The link is spent once its game is safely the current one.
    await flush();
    history.replaceState(null, "", location.pathname);
  }
  const setDepth = bindBackGesture(closeScreensTo);
  screens.subscribe((open) => setDepth(open.length));

  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  isBoardShown.value = true;
  (await import("./afterBoard")).startAfterBoard();
}
