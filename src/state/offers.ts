/** When to suggest installing or a backup. `makeOffer` keeps it to one a visit. */
import { effect } from "@preact/signals";
import { now } from "../platform/device";
import { askToPersist } from "../platform/install";
import { installWay, recordsExpire, showInstallPrompt } from "./installing";
import { totals } from "./library";
import { makeOffer, withdrawOffer } from "./notices";
import { notes, remember } from "./preferences";
import { openScreen, opens } from "./screens";

const DAY_MS = 86_400_000;
const GAMES_BETWEEN_BACKUP_OFFERS = 50;

export function install(): void {
  if (installWay() === "prompt") showInstallPrompt();
  else openScreen({ name: "install" });
}

function offerToInstall(): void {
  const canInstall = installWay() === "prompt" || installWay() === "ios" || recordsExpire;
  if (!canInstall || now().at - notes.peek().installOfferedAt < (recordsExpire ? 5 : 30) * DAY_MS) return;
  const text = recordsExpire
    ? "Safari forgets records after a week away."
    : "Keep Pyramid on your home screen.";
  const label = recordsExpire ? "Keep them" : "Install";
  if (!makeOffer({ text, actions: [{ label, run: install }] })) return;
  remember({ installOfferedAt: now().at });
  const way = installWay();
  // The offer goes once its prompt is spent or the app is installed.
  effect(() => {
    if (installWay() !== way) withdrawOffer();
  });
}

function offerBackup(): void {
  const { games } = totals.peek();
  if (games - notes.peek().gamesAtBackupOffer < GAMES_BETWEEN_BACKUP_OFFERS) return;
  const actions = [{ label: "Back up", run: opens({ name: "backup" }) }];
  if (makeOffer({ text: "Your records are worth a backup.", actions }))
    remember({ gamesAtBackupOffer: games });
}

export function offerOnArrival(): void {
  if (installWay() === "ios") offerToInstall();
}

/** Firefox asks the player, so once is enough. The others decide in silence, and may agree once the app is installed or much used. */
export function protectRecords(): void {
  const { askedToPersist } = notes.peek();
  if (!(askedToPersist && navigator.userAgent.includes("Firefox"))) askToPersist();
  if (!askedToPersist) remember({ askedToPersist: true });
}

export function offerAfterWin(): void {
  offerToInstall();
  offerBackup();
}
