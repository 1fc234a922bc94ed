/** Follows what other tabs, or an import, have stored. */
import { type Game, isUnderWay } from "../game/game";
import { dealKey } from "../game/record";
import { summariesOf } from "../game/summary";
import { loadValue } from "../platform/database";
import { loadDeal, loadGame, loadTotals } from "../platform/gameStore";
import { onOtherTabSaved } from "../platform/tabs";
import { isPageVisible } from "./clock";
import { replacement, totals } from "./library";
import { say } from "./notices";
import { loadPreferences, remember } from "./preferences";
import { flush, isAllSaved, queueWrite } from "./saving";
import { adopt, attempts, game } from "./session";

function carryOnWith(next: Game, isFromElsewhere: boolean): void {
  adopt(next);
  if (isFromElsewhere) say("This game was played further in another window, and goes on from there.");
}

export async function refreshFromStorage(): Promise<void> {
  await flush();
  const before = game.peek()?.record;
  if (!before || !isAllSaved()) return;
  const [stored, { games }] = await Promise.all([loadTotals(), loadDeal(dealKey(before)), loadPreferences()]);
  const current = game.peek()?.record;
  if (current?.id !== before.id || current.revision !== before.revision) return;
  totals.value = stored;
  attempts.value = summariesOf(games).filter(({ id }) => id !== before.id);
  const same = games.find(({ record }) => record.id === before.id);
  if (same && (same.record.revision !== before.revision || !same.record.ended !== !before.ended))
    carryOnWith(same, true);
}

/** A read that fails changes nothing, and the next save reports the trouble. */
const refresh = (): void => void refreshFromStorage().catch(() => {});

/** After a start without storage. First in the queue, this sees the last game before a new one takes its place. */
export function catchUpLater(): void {
  queueWrite("catch up", async () => {
    const { current } = Object(await loadValue("notes"));
    if ((await loadGame(current)).games.some(isUnderWay)) remember({ left: current });
    refresh();
  });
}

export function followStorage(): void {
  onOtherTabSaved(refresh);
  isPageVisible.subscribe((visible) => visible && refresh());
  replacement.subscribe((swap) => {
    if (!swap) return;
    if (swap.of.record.id === game.peek()?.record.id)
      carryOnWith(swap.by, swap.by.record.id === swap.of.record.id);
    refresh();
  });
}
