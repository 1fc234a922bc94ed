import type { JSX } from "preact";
import { rulesLabel } from "../../game/labels";
import type { Card } from "../../rules/cards";
import type { Position } from "../../rules/position";
import { Verdict } from "../board/Diagram";
import { CardRun, Example } from "./Example";
import { Topic } from "./Topic";
import { TIPS } from "./tips";

function Pile({ label, cards }: { readonly label: string; readonly cards: readonly Card[] }): JSX.Element {
  return (
    <p class="pile-list">
      {label} <CardRun cards={cards} />
    </p>
  );
}

/** What a picture cannot show: its rules, and the cards inside the piles. */
function Setting({ position: { rules, trip, stock, waste } }: { readonly position: Position }): JSX.Element {
  return (
    <div class="setting-out note">
      <p>
        {rulesLabel(rules.code)} rules, {trip === rules.trips ? "no redeal left" : "one redeal left"}.
      </p>
      {waste.length > 1 && <Pile label="Waste, from the top" cards={[...waste].reverse()} />}
      {stock.length > 0 && <Pile label="Stock, in order" cards={stock} />}
    </div>
  );
}

export function Strategy(): JSX.Element {
  return (
    <>
      <p>
        Each picture is the end of a game, where one move matters. A tick <Verdict kind="good" /> marks a move
        that wins, and a cross <Verdict kind="bad" /> one that loses. A card with both marks is part of both
        moves.
      </p>
      {TIPS.map(({ title, advice, story, ...scene }) => (
        <Topic key={title} title={title} picture={<Example {...scene} />}>
          <p class="advice">{advice}</p>
          <p>{story}</p>
          <Setting position={scene.position} />
        </Topic>
      ))}
    </>
  );
}
