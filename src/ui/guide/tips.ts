/** The strategy points. Each is an ending in which the good move keeps the win and the bad one loses it. */
import type { Move } from "../../rules/moves";
import { parseMove } from "../../rules/notation";
import { ruleSet } from "../../rules/ruleSets";
import { type Sketch, sketched } from "../../rules/sketch";
import type { Scene } from "./Example";

export interface Tip extends Scene {
  readonly title: string;
  /** The habit to take away. */
  readonly advice: string;
  /** How the picture shows it. */
  readonly story: string;
}

/** Set on Classic's last trip unless the sketch says otherwise, since no redeal can mend a mistake there. */
const ending = (sketch: Sketch, good: string, bad: string, rules = "classic"): Scene => ({
  position: sketched(ruleSet(rules), { trip: 3, ...sketch }),
  good: parseMove(good) as Move,
  bad: parseMove(bad) as Move,
});

export const TIPS: readonly Tip[] = [
  {
    title: "Prefer two pyramid cards",
    advice: "A pair from the pyramid clears two of its cards. A pair with the waste clears only one.",
    story:
      "Take the pyramid’s 6 and 7, then draw the Ace for the Queen. Pair that 6 with the waste instead, and the pyramid’s 7 is stranded: the only other 6 is buried.",
    ...ending({ rows: ["Qs", "6h 7c"], waste: "6s 9c 4d 7d", stock: "Ad" }, "6h+7c", "7d+6h"),
  },
  {
    title: "Unless the waste hides what you need",
    advice: "Using a waste card also uncovers the one beneath it, and that can be worth more.",
    story:
      "This time the Queen’s Ace lies under the 7 on the waste. Pair that 7 with the 6, and draw the other 6 for the pyramid’s 7. Take the pyramid pair, and the Ace never comes out.",
    ...ending({ rows: ["Qs", "6h 7c"], waste: "Ad 7d", stock: "6s" }, "7d+6h", "6h+7c"),
  },
  {
    title: "Free the cards that block most",
    advice: "When two cards would do, take the one that holds up more of the pyramid.",
    story:
      "The 8 of clubs holds up three cards, and the 8 of hearts only one. Among those three is the 5 that the other 8 needs.",
    ...ending({ rows: ["Qd", "5s 8h", "Kc . .", "8c . . ."], waste: "5d", stock: "Ah" }, "5d+8c", "5d+8h"),
  },
  {
    title: "Guard scarce partners",
    advice: "There are only four cards of each rank. Before you spend one, count who else needs it.",
    story:
      "One 2 is still within reach, and the Jack in the pyramid must have it. Let the Jack on the waste go by. Draw the 7 for the 6, and the pyramid’s Jack is free.",
    ...ending({ rows: ["Qc", "Jd 2s", "6h . ."], waste: "2d 9c 4s Jh", stock: "7c Ad" }, "draw", "Jh+2s"),
  },
  {
    title: "Take Kings, and look behind them",
    advice: "A King needs no partner, so take it from the pyramid at once and see what it frees.",
    story:
      "Behind this King is a 4, and its 9 is ready on the waste. Draw first, and a 6 covers that 9 for good.",
    ...ending({ rows: ["7d", "4c Jh", "Ks . ."], waste: "9h", stock: "6s 2d" }, "Ks", "draw"),
  },
  {
    title: "Scan before you draw",
    advice:
      "Each draw covers a card, so first run your eye over every free card, from one side to the other.",
    story:
      "The 8 and the 5 are far apart and easy to miss. They free a Jack for the 2 on the waste. One hasty draw buries that 2.",
    ...ending(
      { rows: ["Kc", "Qd As", "Jd . 6s", "8d . . 5s"], waste: "2h", stock: "9d 4c 7c" },
      "8d+5s",
      "draw",
    ),
  },
  {
    title: "Learn the stock on the first trip",
    advice:
      "The stock is never shuffled between trips. Remembering even a few cards tells you what to free first.",
    story:
      "You have seen that the 2 comes early and the 9 late, so free the Jack now and the 4 afterwards. If the 2 and the 9 changed places, the other 8 would be the one to take.",
    ...ending({ rows: ["Kd", "Jc 4s", "8h . 8c"], waste: "5s", stock: "2d 7c 5d 9h 6s" }, "5s+8h", "5s+8c"),
  },
  {
    title: "Know when to pass a waste match",
    advice: "Let a match wait if the pyramid card has another partner, and the waste card has a better job.",
    story:
      "The top 10 goes last, so only the 3 on the waste can take it. Draw the 8 for the 5, pair the lower 10 with the pyramid’s 3, and your saved 3 finishes the game.",
    ...ending({ rows: ["Td", "Tc 3s", ". . 5d"], waste: "3h", stock: "8c" }, "draw", "3h+Tc"),
  },
  {
    title: "Weigh the centre against the edges",
    advice:
      "A card in the centre lies on two others, and a card at the edge on one. In doubt, take the centre.",
    story: "The centre 9 frees a 4, which takes the other 9. The 9 at the edge frees nothing.",
    ...ending({ rows: ["Kc", "Qs 4d", "9c 9h ."], waste: "4s", stock: "Ah" }, "4s+9h", "4s+9c"),
  },
  {
    title: "Notice a wasted trip",
    advice:
      "If a trip removes nothing, the next one shows you just the same cards. Look again before you redeal.",
    story:
      "Take the 9 and the 4 now, and the last trip brings the 3 and the 2 for the 10 and the Jack. Redeal first, and they go by while the 4 is still in the way.",
    ...ending({ rows: ["Kh", "Td Js", ". 4c ."], waste: "3d 2s 7c 6d 9h", trip: 2 }, "9h+4c", "redeal"),
  },
  {
    title: "Look one card ahead",
    advice:
      "Ask what a move will uncover, and whether that card has a partner ready. An open stock shows you.",
    story:
      "The next stock card is an Ace, so take the 6 that frees the Queen. Free the 3 instead, and you must bury the Ace to reach another 7.",
    ...ending(
      { rows: ["Kc", "Qd 3s", "6h . 6c"], waste: "4c 7s", stock: "Ah 9d 7d Tc", trip: 1 },
      "7s+6h",
      "7s+6c",
      "strict",
    ),
  },
  {
    title: "Replay from the earliest mistake",
    advice: "The move that loses often comes well before you get stuck. Review finds it for you.",
    story:
      "Spend the waste’s 8 here and all seems well for three more moves, until the other 8 is left lying on the last 5. Undoing those three is no help. Come back to this moment, and keep that 8 for the top card.",
    ...ending({ rows: ["5c", "Ks 8s", "5h 2c Jh", ". . Qd As"], waste: "8d" }, "Qd+As", "8d+5h"),
  },
];
