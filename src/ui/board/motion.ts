/**
 * Animation follows from the placements before and after. A card's button is in its new place at once
 * and only its face flies there, so input never waits and never lands on a card in the air.
 */
import type { Card } from "../../rules/cards";
import type { Box } from "./layout";
import type { Placements } from "./placements";

const EASING = "cubic-bezier(.2,.8,.25,1)";
const DEAL_STAGGER_MS = 14;
/** Chromium runs each frame of an animation's last 40 ms on the main thread, when the card has all but stopped. */
const STILL_TAIL_MS = 45;

const flights = new WeakMap<Element, Animation>();

export function fly(
  face: Element,
  from: Box,
  to: Box,
  pace: number,
  { flips = false, fades = false, duration = 300, delay = 0 } = {},
): void {
  if (!pace) return;
  const [x, y] = [
    from.x + from.width / 2 - to.x - to.width / 2,
    from.y + from.height / 2 - to.y - to.height / 2,
  ];
  const scale = from.width / to.width;
  const transform = `translate(${x}px,${y}px) scale(${flips ? 0.05 : scale},${scale})`;
  // Two animations of one element would both fall back to the main thread.
  flights.get(face)?.cancel();
  const flight = face.animate(
    fades
      ? [
          { transform, opacity: 1, offset: 0 },
          { opacity: 1, offset: 0.9 },
        ]
      : [{ transform, offset: 0 }],
    {
      duration: duration * pace,
      delay: delay * pace,
      easing: EASING,
      fill: "backwards",
    },
  );
  flights.set(face, flight);
  flight.ready.then(
    () => setTimeout(() => flight.cancel(), (delay + duration) * pace - STILL_TAIL_MS),
    () => {},
  );
}

export function animateChange(
  faces: ReadonlyMap<Card, Element>,
  before: Placements,
  after: Placements,
  pace: number,
): void {
  const isRemoved = (card: Card): boolean =>
    after.get(card)?.standing === "discarded" && before.get(card)?.standing !== "discarded";
  // Cards that land together cost one frame between them.
  const duration = [...faces.keys()].some(isRemoved) ? 420 : 260;
  for (const [card, face] of faces) {
    const [from, to] = [before.get(card), after.get(card)];
    if (!from || !to || (from.box.x === to.box.x && from.box.y === to.box.y)) continue;
    // The end of the waste's fan is replaced in place: a slide would leave a gap there.
    if (from.standing === "beneath" && to.standing === "beneath") continue;
    const flips =
      (from.standing === "faceDown") !== (to.standing === "faceDown") && from.standing !== "buried";
    fly(face, from.box, to.box, pace, { flips, fades: isRemoved(card), duration });
  }
}

export function animateDeal(
  faces: ReadonlyMap<Card, Element>,
  pyramid: readonly Card[],
  stock: Box,
  after: Placements,
  pace: number,
): void {
  pyramid.forEach((card, slot) => {
    const [face, to] = [faces.get(card), after.get(card)];
    if (face && to) fly(face, stock, to.box, pace, { delay: slot * DEAL_STAGGER_MS });
  });
}
