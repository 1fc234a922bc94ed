/** Playing time: it runs from the first move, while the board is in view. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Game, isUnderWay, withTime } from "../game/game";
import { recallClock, stashClock } from "../platform/clockStash";
import { isBoardCovered } from "./screens";
import { game, playingTime, saveClock, setClockRunning } from "./session";

const SAVE_EVERY_TICKS = 5;

export const isPageVisible = signal(!document.hidden);
/** The time to show, in whole seconds. */
export const seconds = signal(0);

const isRunning = computed(
  () => game.value !== undefined && isUnderWay(game.value) && isPageVisible.value && !isBoardCovered.value,
);

function showTime(): void {
  seconds.value = Math.floor(playingTime() / 1000);
}

function setVisible(visible: boolean): void {
  isPageVisible.value = visible;
  const record = game.peek()?.record;
  if (record && !visible) stashClock(record.id, record.ms);
}

/** Adds the last seconds that a closing page could not get into the database. */
export const withStashedTime = (stored: Game): Game => withTime(stored, recallClock(stored.record.id));

export function startClock(): void {
  document.addEventListener("visibilitychange", () => setVisible(document.visibilityState !== "hidden"));
  addEventListener("pagehide", () => setVisible(false));
  addEventListener("pageshow", () => setVisible(document.visibilityState !== "hidden"));
  game.subscribe(showTime);
  effect(() => {
    const running = isRunning.value;
    untracked(() => setClockRunning(running));
    if (!running) return;
    let timer: ReturnType<typeof setTimeout>;
    const tick = (count: number): void => {
      showTime();
      if (count % SAVE_EVERY_TICKS === 0) saveClock();
      timer = setTimeout(tick, 1005 - (playingTime() % 1000), count + 1);
    };
    tick(1);
    return () => clearTimeout(timer);
  });
}
