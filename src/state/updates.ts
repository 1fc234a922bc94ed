/** Offline readiness and new versions. One takes over between games or when asked, and only once all is saved. */
import { computed, effect, signal } from "@preact/signals";
import { isUnderWay } from "../game/game";
import { registerServiceWorker } from "../platform/serviceWorker";
import { holdMidGame, whenNoTabIsMidGame } from "../platform/tabs";
import { hint } from "./coach";
import { message, say } from "./notices";
import { isDealing } from "./opening";
import { flush, isAllSaved, saveTrouble } from "./saving";
import { isBoardCovered } from "./screens";
import { game, saveClock } from "./session";

/** In Chromium a fetch during the takeover can put it off, into the next game; a new board's fetches go first. */
const SETTLE_MS = 1000;

export const isOfflineReady = signal(false);
/** Present while a new version waits; calling it lets that version take over. */
export const waitingUpdate = signal<(() => void) | undefined>(undefined);
const isReplaced = signal(false);

/** Anything that a reload would interrupt: a game, a screen, a choice on offer, or a write that has not landed. */
const isBusy = computed(
  () =>
    (game.value !== undefined && isUnderWay(game.value)) ||
    Boolean(game.value?.record.ended) ||
    isBoardCovered.value ||
    isDealing.value ||
    Boolean(message.value?.actions?.length) ||
    saveTrouble.value !== undefined,
);

async function reloadWhenSaved(): Promise<void> {
  saveClock();
  await flush();
  if (isAllSaved()) location.reload();
}

async function whenAllIsQuiet(signal: AbortSignal): Promise<void> {
  await whenNoTabIsMidGame(signal);
  await new Promise((settled) => setTimeout(settled, SETTLE_MS));
  await whenNoTabIsMidGame(signal);
}

export function watchForUpdates(): void {
  effect(() => (isBusy.value ? holdMidGame() : undefined));
  effect(() => {
    const takeOver = waitingUpdate.value;
    if (!takeOver || isBusy.value) return;
    const wait = new AbortController();
    whenAllIsQuiet(wait.signal).then(
      () => wait.signal.aborted || takeOver(),
      () => {},
    );
    return () => wait.abort();
  });
  effect(() => {
    if (isReplaced.value && !saveTrouble.value) void reloadWhenSaved();
  });
  registerServiceWorker({
    onReady(justNow) {
      isOfflineReady.value = true;
      if (justNow && !message.peek() && !hint.peek() && !isBoardCovered.peek()) say("Ready to play offline.");
    },
    onUpdate(takeOver) {
      waitingUpdate.value = takeOver;
    },
    onReplaced() {
      isReplaced.value = true;
    },
    // Without a service worker the game still plays, and the menu says that it is not offline yet.
  }).catch(() => {});
}
