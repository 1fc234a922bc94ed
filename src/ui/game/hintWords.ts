/** Puts the solver's reasons into words. */
import { capitalised, listed } from "../../game/labels";
import { type Card, cardName, rankName, rankOf } from "../../rules/cards";
import type { Move, Removal } from "../../rules/moves";
import type { Hint } from "../../solver/answers";
import { named } from "../board/words";

const ranks = (cards: readonly Card[]): string => listed(cards.map((card) => rankName(rankOf(card))));

/** Ranks are enough beside cards that are marked; a card that is not marked gets its full name. */
const shortMove = (move: Move): string =>
  move.kind === "remove"
    ? `${move.cards.length === 1 ? "Take" : "Pair"} the ${ranks(move.cards)}`
    : capitalised(move.kind);

const losing = ({ cards }: Removal): string =>
  `${cards.length === 1 ? "taking" : "pairing"} the ${named(cards)} would lose`;

export function hintText({ move, reason }: Hint): string {
  const lead = shortMove(move);
  switch (reason.kind) {
    case "wins":
      return `${lead} to win.`;
    case "uncovers":
      return `${lead}: it uncovers the ${named(reason.cards)}.`;
    case "loosens":
      if (reason.cards.length === 0) return `${lead}: it clears the pyramid.`;
      return `${lead}: it starts to uncover ${reason.cards.length > 2 ? `${reason.cards.length} cards` : `the ${named(reason.cards)}`}.`;
    case "saves":
      return `${lead}. Save the ${cardName(reason.card)} for the ${cardName(reason.partner)}: using it now would lose.`;
    case "avoids":
      return `${lead}: ${losing(reason.tempting)}.`;
    case "thins":
      return `${lead}: it thins the stock and keeps the win.`;
    case "nothingToTake":
      return `${lead}: nothing can be taken yet.`;
  }
}

/** What a screen reader needs besides: exactly which cards are marked. */
export const hintedCardsText = ({ move }: Hint): string =>
  move.kind === "remove" ? `Marked: ${named(move.cards)}.` : "";
