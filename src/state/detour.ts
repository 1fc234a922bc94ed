/** The way back to the game that a link, the daily deal or other rules left unfinished. */
import { type Game, isAtStake } from "../game/game";
import { gameKey } from "../game/record";
import { gameWithKey } from "./library";
import { notes, remember } from "./preferences";

/** A new deal that was asked for after the detour's own game had ended. */
let movedOnTo: string | undefined;

export const forgetWayBack = (): void => remember({ left: "" });

export async function waitingGame(key: string): Promise<Game | undefined> {
  const found = key ? await gameWithKey(key) : undefined;
  return found && isAtStake(found) ? found : undefined;
}

export async function noteDetour(next: Game, isNewDeal: boolean): Promise<void> {
  const { current, left } = notes.peek();
  const nextKey = gameKey(next.record);
  const [leaving, leftBefore] = await Promise.all(
    [current, left].map((key) => waitingGame(key === nextKey ? "" : key)),
  );
  // The daily deal or a round is itself a detour, so it does not displace an earlier way back.
  const wayBack = leaving?.record.origin.kind === "plain" ? leaving : (leftBefore ?? leaving);
  const key = wayBack && left !== nextKey ? gameKey(wayBack.record) : "";
  movedOnTo = isNewDeal && !leaving ? next.record.id : undefined;
  if (key !== left) remember({ left: key });
}

/** Playing such a deal makes it the player's game, and ends the detour. */
export function noteMove({ record }: Game): void {
  if (record.id === movedOnTo && notes.peek().left) forgetWayBack();
}
