import type { JSX } from "preact";
import { Terms, Topic } from "./Topic";
import { WinRates } from "./WinRates";

const OTHER_GAMES = [
  [
    "Klondike",
    "You build runs in alternating colours to turn up hidden cards, and pile each suit from Ace to King.",
  ],
  [
    "FreeCell",
    "Every card is in view, and four spare places let you rearrange them. Nearly every shuffle can be won.",
  ],
  [
    "Spider",
    "A longer game with two decks, in which you put together runs of one suit from King down to Ace.",
  ],
] as const;

export function Questions(): JSX.Element {
  return (
    <>
      <Topic title="Can every deal be won?">
        <p>
          Every deal the app gives you can, because it finds a way to win before it deals. You can still lose
          by taking the wrong pair, and sometimes the right one depends on a stock card you have not seen yet.
          Only a deck you enter yourself may be impossible.
        </p>
      </Topic>
      <Topic title="How often can a random shuffle be won?">
        <p>
          It depends on the rules. You may have read “1 in 50”, but that is an old guess at how often people
          win under very strict ones. These figures are for perfect play, with every card known.
        </p>
        <WinRates />
      </Topic>
      <Topic title="What can I do when I am stuck?">
        <Terms
          terms={[
            ["Hint", "Shows a move that keeps the win, and says why. If the win has gone, it tells you."],
            [
              "Back to last winnable",
              "Offered once the win has gone. It returns to just before the move that lost.",
            ],
            [
              "Review",
              "Offered when you run out of moves. It marks the mistake and lets you try from there.",
            ],
            ["Undo and Restart", "Take back one move, or all of them. Neither counts as a loss."],
            ["Show me a solution", "In the menu, under More. It plays a whole win for you to watch."],
          ]}
        />
      </Topic>
      <Topic title="What does a deal number share?">
        <p>
          The cards, and nothing else. Classic #123 is the same deal on every device, today and years from
          now. The same number can mean other cards under other rules, so give a friend both, or use Share
          this deal. Your moves and your score stay with you.
        </p>
      </Topic>
      <Topic title="What counts for a streak?">
        <Terms
          terms={[
            [
              "Win streak",
              "Wins in a row, under any rules, with or without help. Only giving up a game you have started ends it. A game left unfinished waits for you in History.",
            ],
            [
              "Clean streak",
              "Wins in a row with no Undo or Restart, on deals where you never took advice: a hint, the winnable light, going back to the last winnable position, a review or a solution.",
            ],
            [
              "Daily streak",
              "Days in a row on which you started that day’s deal, and won it by the end of the next day.",
            ],
          ]}
        />
        <p>
          Tournament rounds, decks you enter and deals you have already won leave your streaks as they are.
        </p>
      </Topic>
      <Topic title="How is Pyramid different from other solitaires?">
        <p>
          In Pyramid you build nothing and suits play no part. You only take cards away, so a game lasts a few
          minutes, and the skill is in choosing which pair to take.
        </p>
        <Terms terms={OTHER_GAMES} />
      </Topic>
    </>
  );
}
