/** Says what is wrong with a typed deck, in one sentence. */
import { type Card, cardName, SORTED_DECK } from "./cards";
import { writeCard } from "./notation";
import { quoted } from "./result";

const MOST_NAMED = 5;

function listed(items: readonly string[], lastJoint: string): string {
  return items.length > 1 ? items.slice(0, -1).join(", ") + lastJoint + items.at(-1) : items.join("");
}

function clause(names: readonly string[], ofOne: string, ofMany: string): string[] {
  if (names.length === 0) return [];
  const rest = names.length - MOST_NAMED + 1;
  const shown = rest > 1 ? [...names.slice(0, MOST_NAMED - 1), `${rest} more`] : names;
  return [`${listed(shown, " and ")} ${names.length === 1 ? ofOne : ofMany}`];
}

const named = (card: Card): string => `the ${cardName(card)} (${writeCard(card)})`;

function sentence(clauses: readonly string[]): string | undefined {
  const text = listed(clauses, ", and ");
  return text === "" ? undefined : `${text[0].toUpperCase()}${text.slice(1)}.`;
}

const unknownClause = (words: readonly string[]): string[] =>
  clause([...new Set(words)].map(quoted), "is not a card", "are not cards");

export const unknownWordsProblem = (words: readonly string[]): string | undefined =>
  sentence(unknownClause(words));

export function deckProblem(cards: readonly Card[], unknownWords: readonly string[]): string | undefined {
  if (cards.length === 0) {
    return sentence([...unknownClause(unknownWords), "no cards were found: write all 52, like Ah 10d Ks"]);
  }
  const doubled = SORTED_DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const missing = SORTED_DECK.filter((card) => !cards.includes(card));
  return sentence([
    ...unknownClause(unknownWords),
    ...clause(doubled.map(named), "appears more than once", "appear more than once"),
    ...clause(missing.map(named), "is missing", "are missing"),
  ]);
}
