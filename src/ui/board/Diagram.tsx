import "./diagram.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Move } from "../../rules/moves";
import { freeCards, type Position, playableCards, pyramidCards } from "../../rules/position";
import { rowOf } from "../../rules/pyramid";
import { CardSprite } from "./CardSprite";
import { layOut, styleOf } from "./layout";
import { coverLook, marksOn } from "./looks";
import { PileMarks, StockFace, stockLooks } from "./Piles";
import { place } from "./placements";
import { useRoom } from "./useRoom";
import { cardLabel, overviewText } from "./words";

interface DiagramProps {
  readonly position: Position;
  /** Marked as a hint is. */
  readonly good?: Move;
  /** Marked as the losing move in a review is. */
  readonly bad?: Move;
}

/** A still picture of a position, drawn with the board's own layout and cards. */
export function Diagram({ position, good, bad }: DiagramProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const rows = Math.max(2, rowOf(31 - Math.clz32(position.pyramid | 1)) + 1);
  const layout = room && layOut({ ...room, leftHanded: false, rows }, position.rules);
  const [free, playable] = [freeCards(position), playableCards(position)];
  const description = [
    ...pyramidCards(position).map((card) => `${cardLabel(position, card)}.`),
    overviewText(position),
  ];
  return (
    <div class="diagram" style={`--rows:${rows}`} role="img" aria-label={description.join(" ")}>
      <div class="board" ref={element}>
        {layout && <PileMarks position={position} layout={layout} withoutDiscards />}
        {layout &&
          [...place(position, layout)].map(([card, placement]) => {
            if (placement.standing === "buried" || placement.standing === "discarded") return undefined;
            const cover = placement.standing === "inPlay" ? coverLook(card, free, playable) : "";
            return (
              <CardSprite
                key={card}
                card={card}
                placement={placement}
                looks={`${cover} ${marksOn(card, good, bad)}`}
              />
            );
          })}
        {layout && (
          <div class={`${stockLooks(position)} ${marksOn("stock", good, bad)}`} style={styleOf(layout.stock)}>
            <StockFace position={position} />
          </div>
        )}
      </div>
    </div>
  );
}
