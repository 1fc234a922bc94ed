import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../rules/cards";
import { CardBack, CardFace } from "./CardFace";
import { styleOf } from "./layout";
import type { Placement } from "./placements";

export interface CardSpriteProps {
  readonly card: Card;
  readonly placement: Placement;
  /** Extra classes, such as `covered` or `pointed`. */
  readonly looks: string;
  /** For a picture, which is too small for a traditional face to be read. */
  readonly largePrint?: boolean;
  /** Makes the card a button; without them it is only a picture. */
  readonly button?: JSX.IntrinsicElements["button"];
  /** Collects the element that animates. */
  readonly faces?: Map<Card, HTMLElement>;
}

const SMALLEST_FOR_PIPS = 40;

export function CardSprite({
  card,
  placement,
  looks,
  largePrint,
  button,
  faces,
}: CardSpriteProps): JSX.Element {
  const { box, layer, standing } = placement;
  const isFaceDown = standing === "faceDown";
  const small = largePrint || box.width < SMALLEST_FOR_PIPS;
  // The same node each time lets Preact skip the face, which is most of a card.
  const face = useMemo(
    () => (
      <span class="face" aria-hidden="true" ref={(element) => void (element && faces?.set(card, element))}>
        {isFaceDown ? <CardBack /> : <CardFace card={card} small={small} />}
      </span>
    ),
    [card, isFaceDown, small, faces],
  );
  const tilt = standing === "discarded" ? `;rotate:${((card * 7) % 13) - 6}deg` : "";
  const shared = { class: `card ${standing} ${looks}`, style: `${styleOf(box)};z-index:${layer}${tilt}` };
  return button ? (
    <button type="button" {...shared} {...button}>
      {face}
    </button>
  ) : (
    <div {...shared}>{face}</div>
  );
}
