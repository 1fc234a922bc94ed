import type { Position } from "../../rules/position";
import { ruleSet } from "../../rules/ruleSets";
import { sketched } from "../../rules/sketch";

/** The lesson starts with a clear discard pile, which a sketch does not have. */
export const LESSON_START: Position = {
  ...sketched(ruleSet("classic"), { rows: ["Qh", "4s 8d", "6c 7h Ks"], stock: "Ac 9d 5s" }),
  discards: [],
};

export const LESSON_STEPS: readonly { readonly move: string; readonly text: string }[] = [
  { move: "6c+7h", text: "Clear the pyramid by pairing cards that add up to 13. Tap the 6, then the 7." },
  { move: "Ks", text: "A card is free once nothing covers it. A King is 13 by itself, so one tap takes it." },
  { move: "draw", text: "The 4 and the 8 make only 12. Tap the stock to draw a card." },
  { move: "draw", text: "An Ace is 1, and nothing free needs it yet. Draw again." },
  {
    move: "9d+4s",
    text: "The top card of the waste plays too, and suits never matter. Pair the 9 with the 4.",
  },
  { move: "draw", text: "The 8 needs a 5. Draw again." },
  { move: "5s+8d", text: "Pair the 5 with the 8. You can also drag one onto the other." },
  {
    move: "Ac+Qh",
    text: "The Ace is back on top. A Jack is 11 and a Queen is 12, so take the Ace and Queen.",
  },
];
