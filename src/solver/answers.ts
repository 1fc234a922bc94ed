/** What the solver says, as data. Types only, so that `state` and `ui` can import it and load no solver. */
import type { Card } from "../rules/cards";
import type { Move, Removal } from "../rules/moves";

export type Par =
  | { readonly kind: "line"; readonly moves: readonly Move[] }
  | { readonly kind: "unwinnable" }
  /** The search ran out of memory. */
  | { readonly kind: "unknown" };

export type HintReason =
  /** This move wins the game. */
  | { readonly kind: "wins" }
  /** The move exposes these pyramid cards, one or more. */
  | { readonly kind: "uncovers"; readonly cards: readonly Card[] }
  /** The `tempting` pair would lose: it spends `card`, which every win pairs with `partner`. */
  | { readonly kind: "saves"; readonly tempting: Removal; readonly card: Card; readonly partner: Card }
  /** The `tempting` removal is on the table, and would lose. */
  | { readonly kind: "avoids"; readonly tempting: Removal }
  /** A removal that exposes nothing yet, and leaves each of these pyramid cards with one cover. */
  | { readonly kind: "loosens"; readonly cards: readonly Card[] }
  /** A removal from the stock or waste alone. */
  | { readonly kind: "thins" }
  /** A draw or redeal, with no removal on the table. */
  | { readonly kind: "nothingToTake" };

export interface Hint {
  readonly move: Move;
  readonly reason: HintReason;
}

/** Why a position is lost, where that can be shown simply. */
export type LossReason =
  /** More cards of `rank` must go than there are partners left for them. */
  | {
      readonly kind: "tooFewPartners";
      readonly rank: number;
      readonly cards: readonly Card[];
      readonly partners: readonly Card[];
    }
  /** Every remaining partner of `card` is covered by it or covers it, so none can be free with it. */
  | {
      readonly kind: "partnersBlocked";
      readonly card: Card;
      readonly partners: readonly Card[];
      readonly where: "under" | "over" | "both";
    }
  /** The losing move buried `card` in the waste on the last trip, when it had to be played. */
  | { readonly kind: "passedLastChance"; readonly card: Card };

export interface Mistake {
  /** The position before `moves[index]` can be won, and the one after cannot. */
  readonly index: number;
  /** Every move that would have kept the win, the best first. */
  readonly better: readonly Move[];
  readonly why?: LossReason;
}

export type Review =
  /** The line wins, or ends where a win is still possible. */
  | { readonly kind: "sound" }
  /** The start cannot be won, which happens only with a deck that was typed in. */
  | { readonly kind: "neverWinnable" }
  | { readonly kind: "mistake"; readonly mistake: Mistake };
