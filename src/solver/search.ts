import { type Card, KING, partnerRank } from "../rules/cards";
import type { Position } from "../rules/position";
import { before, highest, lowest, onwards } from "./bits";
import { exposedIn, type Layout, onePair } from "./layout";
import { LooseGame } from "./looseGame";
import { Table } from "./table";

/** A depth-first search over pairs, with the draws between them implied. */
export class Search {
  private readonly loose: LooseGame;
  /** For the cards left, the most slack with which they are known to lose. */
  private readonly lost = new Table();
  /** The pyramid and talon bits of each pair of a win, the last pair first. */
  private won: [number, number][] = [];

  constructor(readonly layout: Layout) {
    this.loose = new LooseGame(layout);
  }

  isWinnable({ rules, pyramid, waste, stock, trip }: Position): boolean {
    const { layout } = this;
    const unlimited = rules.trips === Infinity;
    const talon = layout.talonBits(stock) & ~layout.talonOf[KING];
    const wasteBits = layout.talonBits(waste) & (rules.wastePairs && !unlimited ? -1 : ~layout.talonOf[KING]);
    const left = talon | wasteBits;
    this.won = [];
    const gap = highest(wasteBits) + 1;
    return this.winsAfter(
      pyramid,
      left,
      layout.pairsIn(pyramid, left),
      unlimited ? 0 : rules.trips - trip,
      gap,
    );
  }

  winningPairs(): Card[][] {
    return this.won.map(([pyramid, talon]) => this.layout.cardsAt(pyramid, talon)).reverse();
  }

  private winsAfter(pyramid: number, talon: number, pairs: number, redeals: number, gap: number): boolean {
    const { layout } = this;
    const top = layout.rules.trips === Infinity ? -1 : highest(before(talon, gap) & ~layout.talonOf[KING]);
    const surfaced = onwards(layout.talonOf[KING], top + 1);
    return this.wins(layout.withoutFreeKings(pyramid), talon & ~surfaced, pairs, redeals, Math.max(top, 0));
  }

  private wins(pyramid: number, talon: number, pairs: number, redeals: number, top: number): boolean {
    const { layout } = this;
    const { rules, slotRank, talonRank, slotsOf } = layout;
    if (pyramid === 0 && !(rules.clearAll && talon)) return true;
    const slack = 32 * redeals + 31 - top;
    if (!this.loose.canClear(pyramid, pairs) || this.lost.get(pyramid, talon) >= slack) return false;
    const exposed = exposedIn(pyramid);
    for (let rest = exposed; rest; rest &= rest - 1) {
      const slot = lowest(rest);
      for (let mates = layout.matesNow(pyramid, exposed, slot); mates; mates &= mates - 1) {
        const taken = (1 << slot) | (mates & -mates);
        if (
          this.wins(
            layout.withoutFreeKings(pyramid ^ taken),
            talon,
            pairs - onePair(slotRank[slot]),
            redeals,
            top,
          )
        ) {
          this.won.push([taken, 0]);
          return true;
        }
      }
    }
    for (let rest = onwards(talon, top); rest; rest &= rest - 1) {
      const place = lowest(rest);
      const rank = talonRank[place];
      const fewer = pairs - onePair(rank);
      for (let slots = exposed & slotsOf[partnerRank(rank)]; slots; slots &= slots - 1) {
        if (this.winsAfter(pyramid ^ (slots & -slots), talon ^ (1 << place), fewer, redeals, place)) {
          this.won.push([slots & -slots, 1 << place]);
          return true;
        }
      }
      const under = highest(before(talon, place));
      const mayPair = rules.wastePairs || (rules.openStock && place > top);
      if (mayPair && under >= 0 && talonRank[under] === partnerRank(rank)) {
        const taken = (1 << place) | (1 << under);
        if (this.winsAfter(pyramid, talon ^ taken, fewer, redeals, place)) {
          this.won.push([0, taken]);
          return true;
        }
      }
    }
    if (redeals > 0 && this.winsAfter(pyramid, talon, pairs, redeals - 1, 0)) return true;
    this.lost.set(pyramid, talon, slack);
    return false;
  }
}
