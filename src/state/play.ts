/** What the cards and the toolbar do to the game on the board. */
import { giveUp, isUnderWay, play, redo, restart, undo } from "../game/game";
import { dealLabel } from "../game/labels";
import { roundOf } from "../game/record";
import { now } from "../platform/device";
import type { Move } from "../rules/moves";
import { cue } from "./cues";
import { say, withdrawOffer } from "./notices";
import { playAgain, startNewGame } from "./opening";
import { settings } from "./preferences";
import { flush } from "./saving";
import { closeAllScreens, openScreen } from "./screens";
import { commit, game } from "./session";

/** Opens the result once it is safely stored, so that no win is shown and then lost. */
async function showResultWhenSaved(): Promise<void> {
  const id = game.peek()?.record.id;
  await flush();
  const ended = game.peek();
  if (!ended?.record.ended || ended.record.id !== id) return;
  closeAllScreens();
  openScreen({ name: "result", game: ended });
}

export function playMove(move: Move): void {
  if (game.peek()?.record.ended) return;
  withdrawOffer();
  commit((current) => play(current, move, now(), settings.peek().autoKings));
  if (!game.peek()?.record.ended) return;
  cue("win");
  void showResultWhenSaved();
}

export const undoMove = (): void => commit(undo);
export const redoMove = (): void => commit(redo);

export function restartGame(): void {
  const current = game.peek();
  if (current?.record.ended) void playAgain(current);
  else commit(restart);
}

export function askForNewGame(): void {
  const current = game.peek();
  const isAtStake = current && (isUnderWay(current) || (roundOf(current.record) && !current.record.ended));
  if (isAtStake) openScreen({ name: "giveUp" });
  else void startNewGame();
}

export async function giveUpGame(): Promise<void> {
  commit((current) => giveUp(current, now()));
  const lost = game.peek();
  if (lost && roundOf(lost.record)) return showResultWhenSaved();
  // Another tab may have played on: then nothing was given up, and its position comes to the board.
  await flush();
  closeAllScreens();
  if (!lost || game.peek() !== lost) return;
  const remark = await startNewGame();
  say(
    `You gave up ${dealLabel(lost.record)}. ${remark ?? ""}`,
    { label: "Try again", run: () => void playAgain(lost) },
    { label: "Details", run: () => openScreen({ name: "result", game: lost }) },
  );
}
