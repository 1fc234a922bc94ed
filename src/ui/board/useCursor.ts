import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Stop, stepFrom } from "./keyboard";
import { distanceBetween } from "./layout";
import type { Target } from "./pointer";

export interface Cursor {
  /** The board's one tab stop. */
  readonly at: Target;
  readonly moveTo: (target: Target) => void;
  readonly onFocus: (target: Target) => void;
  readonly onArrow: (event: KeyboardEvent) => void;
}

/** `playable` and `all` are in the order that the arrow keys follow; both hold the stock. */
export function useCursor(
  playable: readonly Stop[],
  all: readonly Stop[],
  buttonOf: (target: Target) => HTMLElement | null,
): Cursor {
  const [, redraw] = useState<Target>();
  const last = useRef<Stop | undefined>(undefined);
  const focused = useRef<HTMLElement | null>(null);
  const lastBox = last.current?.box;
  const nearest = (stops: readonly Stop[]): Stop =>
    lastBox
      ? [...stops].sort(
          (one, other) => distanceBetween(lastBox, one.box) - distanceBetween(lastBox, other.box),
        )[0]
      : stops[0];
  const current = all.find(({ target }) => target === last.current?.target) ?? nearest(playable);

  // When the focused card leaves the board, focus goes to the nearest one that can be played.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body)
      buttonOf(current.target)?.focus();
  });

  const moveTo = (target: Target): void => buttonOf(target)?.focus();
  return {
    at: current.target,
    moveTo,
    onFocus(target) {
      last.current = all.find((stop) => stop.target === target);
      focused.current = buttonOf(target);
      redraw(target);
    },
    onArrow(event) {
      if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = stepFrom(current, event.key, event.shiftKey ? all : playable);
      if (next !== undefined) moveTo(next);
    },
  };
}
