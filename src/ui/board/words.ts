/** The board in words, for the status line and for screen readers. */
import { listed, plural } from "../../game/labels";
import { type Card, cardName, isKing, rankName, rankOf } from "../../rules/cards";
import { stockMove } from "../../rules/moves";
import { exposedCards, isWon, openCard, type Position, pinnedCards } from "../../rules/position";
import { columnOf, coveringSlots, PYRAMID_SIZE, rowOf } from "../../rules/pyramid";
import type { Refusal } from "../../rules/selection";

export const named = (cards: readonly Card[]): string => listed(cards.map(cardName));

const coversOf = ({ deck, pyramid }: Position, card: Card): Card[] =>
  coveringSlots(pyramid, deck.indexOf(card)).map((slot) => deck[slot]);

export function cardLabel(position: Position, card: Card): string {
  const { deck, waste } = position;
  const slot = deck.indexOf(card);
  if (slot < PYRAMID_SIZE) {
    const covers = coversOf(position, card);
    const state = covers.length > 0 ? `covered by ${named(covers)}` : "free";
    return `${cardName(card)}, row ${rowOf(slot) + 1}, place ${columnOf(slot) + 1}, ${state}`;
  }
  if (card === openCard(position)) return `${cardName(card)}, top of the stock, free`;
  const top = waste[waste.length - 1];
  return `${cardName(card)}, ${card === top ? "top of the waste, free" : `second in the waste, under ${cardName(top)}`}`;
}

export const tripLabel = ({ trip, rules }: Position): string =>
  rules.trips === Infinity ? `Trip ${trip}` : `Trip ${trip} of ${rules.trips}`;

export function stockLabel(position: Position): string {
  const move = stockMove(position)?.kind;
  if (move === "redeal") return `Redeal, to start trip ${position.trip + 1}`;
  if (move === "draw") return `Draw, ${plural(position.stock.length, "card")} left`;
  return isWon(position) ? "Draw, the game is over" : "Draw, the stock is spent";
}

export function refusalText(refusal: Refusal): string {
  if (refusal.kind === "wrongTotal") {
    const [one, other] = refusal.cards.map(rankOf);
    return `${rankName(one)} and ${rankName(other)} make ${one + other}, not 13.`;
  }
  const { card } = refusal;
  if (refusal.kind === "covered") return `The ${cardName(card)} is still covered.`;
  return isKing(card)
    ? `That King must wait for the ${cardName(refusal.under)} to go.`
    : `The ${cardName(card)} can pair only with the card on top of it.`;
}

function pileNews(before: Position | undefined, after: Position): string[] {
  const [top, open] = [after.waste.at(-1), openCard(after)];
  const wasteChanged = !before || top !== before.waste.at(-1);
  const openChanged = open !== undefined && (!before || open !== openCard(before));
  return [
    wasteChanged ? `Waste: ${top === undefined ? "empty" : cardName(top)}.` : "",
    openChanged ? `Stock: ${cardName(open)}.` : "",
  ];
}

const sentence = (lead: string, cards: readonly Card[]): string =>
  cards.length > 0 ? `${lead} ${named(cards)}.` : "";

export function changeText(before: Position, after: Position): string {
  const without = (cards: readonly Card[], others: readonly Card[]): Card[] =>
    cards.filter((card) => !others.includes(card));
  const returned = without(before.discards, after.discards);
  return [
    sentence("Removed", without(after.discards, before.discards)),
    returned.length > 4 ? `Put back ${plural(returned.length, "card")}.` : sentence("Put back", returned),
    sentence("Uncovered", without(without(exposedCards(after), exposedCards(before)), returned)),
    after.trip === before.trip ? "" : `${tripLabel(after)}.`,
    ...pileNews(before, after),
  ]
    .filter(Boolean)
    .join(" ");
}

export function overviewText(position: Position): string {
  const { rules, trip, stock } = position;
  const tripsLeft = rules.trips === Infinity ? "unlimited trips" : plural(rules.trips - trip, "more trip");
  return [
    sentence("Free:", exposedCards(position)),
    sentence(
      "Playable with the card on top:",
      pinnedCards(position).map(({ card }) => card),
    ),
    ...pileNews(undefined, position),
    `${plural(stock.length, "card")} in the stock, and ${tripsLeft}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
