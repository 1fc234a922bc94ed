import type { Deck } from "../rules/cards";
import { LAST_DEAL } from "../rules/dealNumber";
import type { Grade } from "../rules/grades";
import type { RuleSet } from "../rules/ruleSets";
import { below, seededStream } from "../rules/shuffle";
import { numberedDeal } from "./deals";
import { Layout } from "./layout";
import { modelPlayerWins } from "./modelPlayer";

const PLAYS = 100;
const TRIES = 100;

export function gradeDeal(rules: RuleSet, deck: Deck): Grade {
  const layout = new Layout(rules, deck);
  const stream = seededStream(1);
  let wins = 0;
  for (let play = 0; play < PLAYS; play++) if (modelPlayerWins(layout, stream)) wins++;
  if (wins >= 80) return "easy";
  if (wins >= 35) return "medium";
  return wins >= 3 ? "hard" : "expert";
}

/** A deal of this grade, or nothing when these rules have almost none. */
export function findGradedDeal(
  rules: RuleSet,
  grade: Grade,
  seed: number,
): { deal: number; deck: Deck } | undefined {
  const stream = seededStream(seed);
  for (let tries = 0; tries < TRIES; tries++) {
    const deal = 1 + below(stream, LAST_DEAL);
    const { deck } = numberedDeal(rules, deal);
    if (gradeDeal(rules, deck) === grade) return { deal, deck };
  }
  return undefined;
}
