/** Turns pointer events on the board into taps and drags. */
import { useRef } from "preact/hooks";
import type { Card } from "../../rules/cards";

/** A card, or the stock's button. */
export type Target = Card | "stock";

export interface Gestures {
  readonly onTap: (target: Target) => void;
  /** Returns false for a card that cannot be picked up. */
  readonly onDrag: (card: Card, x: number, y: number) => boolean;
  readonly onDrop: (card: Card, x: number, y: number) => void;
  readonly onCancel: (card: Card) => void;
}

interface Press {
  readonly target: Target;
  readonly x: number;
  readonly y: number;
  isDrag: boolean;
}

type Handlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void> & {
  readonly onTouchEnd: (event: TouchEvent) => void;
  readonly onClick: (event: MouseEvent & Partial<PointerEvent>) => void;
};

/** A press that moves less than this is a tap. */
const DRIFT_PX = 12;
/** How long after a press the browser may send its click. */
export const CLICK_ECHO_MS = 500;

/** Gives the event handlers for one target. Taps come from pointer events, since a slow or drifting one may get no click. */
export function usePointer(gestures: Gestures): (target: Target) => Handlers {
  const memory = useRef({ presses: new Map<number, Press>(), releasedAt: -Infinity }).current;
  const release = ({ pointerId }: PointerEvent): Press | undefined => {
    const press = memory.presses.get(pointerId);
    memory.presses.delete(pointerId);
    return press;
  };
  return (target) => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      memory.presses.set(event.pointerId, { target, x: event.clientX, y: event.clientY, isDrag: false });
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const press = memory.presses.get(event.pointerId);
      if (press?.target !== target || target === "stock") return;
      const [x, y] = [event.clientX - press.x, event.clientY - press.y];
      if (press.isDrag || Math.hypot(x, y) > DRIFT_PX) press.isDrag = gestures.onDrag(target, x, y);
    },
    onPointerUp(event) {
      const press = release(event);
      if (press?.target !== target) return;
      memory.releasedAt = event.timeStamp;
      if (press.isDrag && target !== "stock")
        gestures.onDrop(target, event.clientX - press.x, event.clientY - press.y);
      else gestures.onTap(target);
    },
    onPointerCancel(event) {
      if (release(event)?.isDrag && target !== "stock") gestures.onCancel(target);
    },
    // The tap is already played; mouse events, focus and a click after it would only delay its frame.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    // Keyboards and screen readers click without a press.
    onClick(event) {
      const isEcho =
        (event.detail > 0 || event.pointerType) && event.timeStamp - memory.releasedAt < CLICK_ECHO_MS;
      if (!isEcho) gestures.onTap(target);
    },
  });
}
