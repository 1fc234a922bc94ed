/** The classes that tell a card's states apart. */
import type { Card } from "../../rules/cards";
import type { Move } from "../../rules/moves";
import type { Target } from "./pointer";

export const involves = (move: Move | undefined, target: Target): boolean =>
  move?.kind === "remove"
    ? target !== "stock" && move.cards.includes(target)
    : move !== undefined && target === "stock";

export const marksOn = (target: Target, hinted: Move | undefined, blamed: Move | undefined): string =>
  `${involves(hinted, target) ? "pointed" : ""} ${involves(blamed, target) ? "blamed" : ""}`;

export const coverLook = (card: Card, free: readonly Card[], playable: readonly Card[]): string =>
  free.includes(card) ? "" : playable.includes(card) ? "pinned" : "covered";
