/** The coach on the live board. An answer that arrives after the position has changed is dropped. */
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { lineOf, rewindBefore, startOf, withAdvice, withHint } from "../game/game";
import { roundOf } from "../game/record";
import { foreground } from "../platform/solverLane";
import type { Position } from "../rules/position";
import type { Hint } from "../solver/answers";
import { hush, say } from "./notices";
import { settings } from "./preferences";
import { closeAllScreens, isBoardCovered } from "./screens";
import { commit, game, position } from "./session";

interface Answer<Value> {
  readonly about: Position;
  readonly value: Value;
}

const lastHint = signal<Answer<Hint | "lost"> | undefined>(undefined);
const lastVerdict = signal<Answer<boolean> | undefined>(undefined);

const ifCurrent = <Value>(answer: Answer<Value> | undefined): Value | undefined =>
  answer?.about === position.value ? answer?.value : undefined;

export const isCoachOn: ReadonlySignal<boolean> = computed(() => {
  const record = game.value?.record;
  return record !== undefined && !record.ended && !roundOf(record);
});
export const isLightOn: ReadonlySignal<boolean> = computed(
  () => settings.value.winnableLight && isCoachOn.value,
);
export const hint: ReadonlySignal<Hint | "lost" | undefined> = computed(() => ifCurrent(lastHint.value));
export const isWinnable: ReadonlySignal<boolean | undefined> = computed(() => ifCurrent(lastVerdict.value));

const apologise = (): void => say("The coach could not answer just now. Please try again.");

export function askForHint(): void {
  const about = position.peek();
  if (!about || game.peek()?.record.ended) return;
  if (!isCoachOn.peek()) {
    say("The coach is off during a tournament.");
    return;
  }
  foreground.ask("hint", about).then((answer) => {
    if (position.peek() !== about) return;
    if (!hint.peek()) commit(withHint);
    hush();
    lastHint.value = { about, value: answer ?? "lost" };
  }, apologise);
}

export function goBackToWinnable(): void {
  const current = game.peek();
  if (!current || !isCoachOn.peek()) return;
  closeAllScreens();
  foreground.ask("review", startOf(current), lineOf(current)).then((review) => {
    if (position.peek() !== current.position) return;
    if (review.kind === "mistake") {
      commit((latest) => rewindBefore(latest, review.mistake.index));
      say("This is the last position that can still be won.");
    } else {
      commit(withAdvice);
      say(
        review.kind === "sound"
          ? "You can still win from here."
          : "This deck could never be won under these rules.",
      );
    }
  }, apologise);
}

export function runWinnableLight(): void {
  effect(() => {
    const about = position.value;
    if (!about || !isLightOn.value || isBoardCovered.value) return;
    untracked(() => foreground.ask("winnable", about)).then((value) => {
      if (position.peek() !== about || !isLightOn.peek()) return;
      commit(withAdvice);
      lastVerdict.value = { about, value };
    }, apologise);
  });
}

export function reviewGame(): void {
  const current = game.peek();
  if (current) import("./study").then(({ openReview }) => openReview(current), apologise);
}
