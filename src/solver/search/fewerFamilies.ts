import { KING, partnerRank, rankOf } from "../../rules/cards";
import { count } from "./bits";
import { Layout, onePair, pairsOf } from "./layout";
import type { Search } from "./search";

/** Most searches end within this many positions, and need no help. */
export const PATIENCE = 300;
const MOST_LEFT_OUT = 4;
const KING_OF_CLUBS = KING - 1;

/** The game without one more family, named by its lower rank. */
interface Trial {
  readonly rank: number;
  /** How many positions in a row it has failed to refute, and how many it will now sit out. */
  misses: number;
  rest: number;
}

/**
 * Fewer families: the same game with one family turned into Kings, which need no partner and part no cards.
 * Any real win is a win there too. A loss seldom involves every family, and is then proven there once, not
 * once for each way of playing the family. That game's search in turn leaves out another.
 */
export class FewerFamilies {
  private patience = PATIENCE;
  /** The latest to refute a position comes first. */
  private readonly trials: Trial[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly newSearch: (layout: Layout, fewerFamilies: FewerFamilies) => Search,
    /** A bit for the lower rank of each family that `layout` lacks already. */
    private readonly leftOut = 0,
    /** By the families left out, in whichever order that was. */
    private readonly searches: Search[] = [],
  ) {
    for (let rank = 1; rank < partnerRank(rank) && count(leftOut) < MOST_LEFT_OUT; rank++)
      if (!(leftOut & (1 << rank))) this.trials.push({ rank, misses: 0, rest: 0 });
  }

  /** True only if the position is lost. */
  refutes(pyramid: number, talon: number, pairs: number, redeals: number, top: number): boolean {
    if (this.patience-- > 0) return false;
    const { trials } = this;
    for (let index = 0; index < trials.length; index++) {
      const trial = trials[index];
      if (trial.rest-- > 0) continue;
      const search = this.without(trial.rank);
      const others = talon & ~search.layout.talonOf[KING];
      const fewer = pairs - pairsOf(pairs, trial.rank) * onePair(trial.rank);
      if (search.winsFromGap(pyramid, others, fewer, redeals, top + 1)) {
        trial.rest = trial.misses++;
        continue;
      }
      trial.misses = 0;
      trials.copyWithin(1, 0, index)[0] = trial;
      return true;
    }
    return false;
  }

  private without(rank: number): Search {
    const leftOut = this.leftOut | (1 << rank);
    if (!this.searches[leftOut]) {
      const { rules, deck } = this.layout;
      const layout = new Layout(
        rules,
        deck.map((card) => ([rank, partnerRank(rank)].includes(rankOf(card)) ? KING_OF_CLUBS : card)),
      );
      const next = new FewerFamilies(layout, this.newSearch, leftOut, this.searches);
      this.searches[leftOut] = this.newSearch(layout, next);
    }
    return this.searches[leftOut];
  }
}
