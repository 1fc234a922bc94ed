/** Everything that can wait until the first board is on screen. */
import { computed } from "@preact/signals";
import { dealKey } from "../game/record";
import { nextDealOrder, prepareDeal } from "./dealer";
import { totals } from "./library";
import { offerAfterWin, offerOnArrival, protectRecords } from "./offers";
import { parOf } from "./par";
import { game } from "./session";
import { waitingUpdate, watchForUpdates } from "./updates";

const dealOnBoard = computed(() => game.value && dealKey(game.value.record));
const workOrder = computed(() => `${dealOnBoard.value} ${nextDealOrder()}`);
const hasRecords = computed(() => totals.value.games > 0);
const isWon = computed(() => game.value?.record.ended?.result === "win");

async function workAhead(order: string): Promise<void> {
  // A reload is near: the work would be lost, and its fetches could hold up the new version.
  if (waitingUpdate.peek()) return;
  await prepareDeal();
  const current = game.peek();
  if (current && workOrder.peek() === order) await parOf(current);
}

export function startAfterBoard(): void {
  watchForUpdates();
  offerOnArrival();
  // Work that fails here is simply done again when it is wanted.
  workOrder.subscribe((order) => void workAhead(order).catch(() => {}));
  isWon.subscribe((won) => won && offerAfterWin());
  hasRecords.subscribe((has) => has && protectRecords());
}
