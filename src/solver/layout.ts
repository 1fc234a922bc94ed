/**
 * A deck as the searches see it. The `pyramid` is a bit for each filled slot. The `talon` is the waste
 * and the stock together, a bit for each card by its place in the deal, since their order never changes.
 */
import { type Card, type Deck, KING, partnerRank, rankOf } from "../rules/cards";
import { coveringSlots, FULL_PYRAMID, PYRAMID_SIZE, SLOTS } from "../rules/pyramid";
import type { RuleSet } from "../rules/ruleSets";
import { before, count, lowest } from "./bits";

const COVERS = SLOTS.map((slot) => coveringSlots(FULL_PYRAMID, slot));

/** For each slot, the slots that must be emptied before it is exposed. */
export const BLOCKERS = new Int32Array(PYRAMID_SIZE);
for (const slot of [...SLOTS].reverse()) {
  for (const cover of COVERS[slot]) BLOCKERS[slot] |= (1 << cover) | BLOCKERS[cover];
}

/** The exposed slots. Each term shifts one row up onto the row that it covers. */
export function exposedIn(pyramid: number): number {
  const either = pyramid | (pyramid >> 1);
  const covered =
    ((either >> 1) & 0x1) |
    ((either >> 2) & 0x6) |
    ((either >> 3) & 0x38) |
    ((either >> 4) & 0x3c0) |
    ((either >> 5) & 0x7c00) |
    ((either >> 6) & 0x1f8000);
  return pyramid & ~covered;
}

/**
 * A family is two ranks that total 13. A `pairs` number counts the pairs still in play, four bits to a
 * family. This is the place of a rank's four bits.
 */
const familyShift = (rank: number): number => 4 * (Math.min(rank, partnerRank(rank)) - 1);
export const onePair = (rank: number): number => 1 << familyShift(rank);
export const pairsOf = (pairs: number, rank: number): number => (pairs >> familyShift(rank)) & 15;

export class Layout {
  readonly slotRank = new Uint8Array(PYRAMID_SIZE);
  readonly talonRank = new Uint8Array(32);
  /** By rank. */
  readonly slotsOf = new Int32Array(KING + 1);
  readonly talonOf = new Int32Array(KING + 1);
  /** For each slot, the slots that it could ever pair with. */
  readonly mates = new Int32Array(PYRAMID_SIZE);

  constructor(
    readonly rules: RuleSet,
    readonly deck: Deck,
  ) {
    deck.forEach((card, place) => {
      const rank = rankOf(card);
      if (place < PYRAMID_SIZE) {
        this.slotRank[place] = rank;
        this.slotsOf[rank] |= 1 << place;
      } else {
        this.talonRank[place - PYRAMID_SIZE] = rank;
        this.talonOf[rank] |= 1 << (place - PYRAMID_SIZE);
      }
    });
    for (const slot of SLOTS) {
      for (let rest = before(this.slotsOf[partnerRank(this.slotRank[slot])], slot); rest; rest &= rest - 1) {
        const upper = lowest(rest);
        const blocks = BLOCKERS[upper] & (1 << slot);
        if (blocks && !(rules.coveredPairs && COVERS[upper].includes(slot))) continue;
        this.mates[slot] |= 1 << upper;
        this.mates[upper] |= 1 << slot;
      }
    }
  }

  /** The earlier slots that pair with this exposed one now. Looking one way only gives each pair once. */
  matesNow(pyramid: number, exposed: number, slot: number): number {
    const mates = before(this.mates[slot] & pyramid, slot);
    return mates & (mates && this.rules.coveredPairs ? exposedIn(pyramid ^ (1 << slot)) : exposed);
  }

  /** Kings at once: a King needs no partner, and taking it only uncovers cards. */
  withoutFreeKings(pyramid: number): number {
    let rest = pyramid;
    while (rest & this.slotsOf[KING]) {
      const kings = exposedIn(rest) & this.slotsOf[KING];
      if (!kings) break;
      rest ^= kings;
    }
    return rest;
  }

  talonBits(cards: readonly Card[]): number {
    return cards.reduce((bits, card) => bits | (1 << (this.deck.indexOf(card) - PYRAMID_SIZE)), 0);
  }

  cardsAt(pyramid: number, talon: number): Card[] {
    return this.deck.filter((_, place) =>
      place < PYRAMID_SIZE ? pyramid & (1 << place) : talon & (1 << (place - PYRAMID_SIZE)),
    );
  }

  pairsIn(pyramid: number, talon: number): number {
    let pairs = 0;
    for (let rank = 1; rank < partnerRank(rank); rank++) {
      pairs += onePair(rank) * (count(pyramid & this.slotsOf[rank]) + count(talon & this.talonOf[rank]));
    }
    return pairs;
  }
}
