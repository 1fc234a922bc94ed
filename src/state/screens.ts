import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../game/game";
import type { Position } from "../rules/position";
import { hush } from "./notices";

/** These take the game's place on the table. */
export type Stage =
  | { readonly name: "lesson" }
  | { readonly name: "review"; readonly game: Game }
  | { readonly name: "trial"; readonly game: Game; readonly step: number }
  | {
      readonly name: "solution";
      readonly start: Position;
      readonly title: string;
      readonly line: "coach" | "par";
    };

type PlainDialog =
  | "menu"
  | "more"
  | "giveUp"
  | "rules"
  | "settings"
  | "keys"
  | "openDeal"
  | "solveMine"
  | "statistics"
  | "history"
  | "calendar"
  | "tournaments"
  | "backup"
  | "erase"
  | "install"
  | "guide"
  | "discards";

/** These lie over it. */
export type Dialog =
  | { readonly name: PlainDialog }
  | { readonly name: "result" | "dealRecord"; readonly game: Game }
  | { readonly name: "share"; readonly title: string; readonly query: string };

export type Screen = Stage | Dialog;

export const isStage = (screen: Screen): screen is Stage =>
  ["lesson", "review", "trial", "solution"].includes(screen.name);

/** What is open over the game, the topmost last. */
export const screens = signal<readonly Screen[]>([]);
export const isBoardCovered: ReadonlySignal<boolean> = computed(() => screens.value.length > 0);

export function openScreen(screen: Screen): void {
  screens.value = [...screens.peek(), screen];
}

/** `openScreen` as a handler. */
export const opens = (screen: Screen) => (): void => openScreen(screen);

export function closeScreensTo(depth: number): void {
  const closing = screens.peek().slice(depth);
  // What was said about a stage's board is not about the game's.
  if (closing.some(isStage)) hush();
  if (closing.length > 0) screens.value = screens.peek().slice(0, depth);
}

export const closeScreen = (): void => closeScreensTo(screens.peek().length - 1);
export const closeAllScreens = (): void => closeScreensTo(0);
