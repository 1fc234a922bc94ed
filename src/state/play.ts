/** What the cards and the toolbar do to the game on the board. */
import { giveUp, isAtStake, play, redo, restart, undo } from "../game/game";
import { dealLabel, occasionLabel } from "../game/labels";
import { roundOf } from "../game/record";
import { now } from "../platform/device";
import type { Move } from "../rules/moves";
import { cue } from "./cues";
import { noteMove } from "./detour";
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
  const before = game.peek();
  if (!before || before.record.ended) return;
  withdrawOffer();
  noteMove(before);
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
  const round = current && roundOf(current.record);
  if (current && isAtStake(current)) openScreen({ name: "giveUp" });
  // Between rounds, the scorecard asks whether to go on or to leave.
  else if (current && round && round.round < round.rounds) openScreen({ name: "result", game: current });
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
    `You gave up ${occasionLabel(lost.record) ? "the daily deal" : dealLabel(lost.record)}. ${remark ?? ""}`,
    { label: "Try again", run: () => void playAgain(lost) },
    { label: "Details", run: () => openScreen({ name: "result", game: lost }) },
  );
}
