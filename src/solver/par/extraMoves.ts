import { type Position, STOCK_SIZE } from "../../rules/position";
import { ruleSetWith } from "../../rules/ruleSets";
import { highest, lowest } from "../search/bits";
import { exposedIn, Layout } from "../search/layout";
import { Search } from "../search/search";

/** More are seldom needed, and counting too few is safe. */
const MOST = 14;
const EVERY_PLACE = (2 << STOCK_SIZE) - 1;

/** Whether every win goes through an open stock and redeals. Where all cards must go, knowing it gains little. */
export function mustPassOpenStock(start: Position): boolean {
  const { rules, deck, trip } = start;
  if (!rules.openStock || rules.clearAll || trip === rules.trips) return false;
  const oneTrip = ruleSetWith({ ...rules, trips: 1 });
  return !new Search(new Layout(oneTrip, deck)).isWinnable({ ...start, rules: oneTrip, trip: 1 });
}

/**
 * A line that goes through the whole of an open stock pays a move for each card, and may spend that move on
 * giving the card to the pyramid. This counts the fewest removals that the pyramid needs besides those.
 */
export class ExtraMoves {
  /** By pyramid and then by a number of extra moves, the places in the stock from which so many can do. */
  private readonly places = new Map<number, number[]>([[0, Array(MOST).fill(EVERY_PLACE)]]);
  /** Questions come in runs about one pyramid. */
  private latestPyramid = 0;
  private latestPlaces = this.placesFor(0);

  constructor(private readonly layout: Layout) {}

  /** For a pyramid with no exposed King. */
  fewest(pyramid: number, stock: number): number {
    if (pyramid !== this.latestPyramid) {
      this.latestPyramid = pyramid;
      this.latestPlaces = this.placesFor(pyramid);
    }
    const next = stock ? lowest(stock) : STOCK_SIZE;
    let moves = 0;
    while (moves < MOST && this.latestPlaces[moves] >> next === 0) moves++;
    return moves;
  }

  private placesFor(pyramid: number): number[] {
    return this.places.get(pyramid) ?? this.search(pyramid);
  }

  private search(pyramid: number): number[] {
    const { layout } = this;
    const places: number[] = Array(MOST).fill(0);
    const exposed = exposedIn(pyramid);
    for (let rest = exposed; rest; rest &= rest - 1) {
      const slot = lowest(rest);
      const others = pyramid ^ (1 << slot);
      if (layout.talonMates[slot]) this.addRemoval(places, others, layout.talonMates[slot]);
      for (let mates = layout.matesNow(pyramid, exposed, slot); mates; mates &= mates - 1)
        this.addRemoval(places, others ^ (mates & -mates), 0);
    }
    // What can be done from one place can be done from any before it.
    for (let moves = 0; moves < MOST; moves++) places[moves] = (1 << (highest(places[moves]) + 1)) - 1;
    this.places.set(pyramid, places);
    return places;
  }

  /** It is an extra move, unless it takes one of the `partners` in passing. */
  private addRemoval(places: number[], left: number, partners: number): void {
    const after = this.placesFor(this.layout.withoutFreeKings(left));
    for (let moves = 0, withOneLess = 0; moves < MOST; withOneLess = after[moves++])
      places[moves] |= withOneLess | (partners & (after[moves] >> 1));
  }
}
