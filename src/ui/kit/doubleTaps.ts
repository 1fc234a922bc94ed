/** One rule for the whole page: a control that was not there for the first press ignores the second. */

/** From the end of one press to the start of the next. */
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;
/** How long after a press the browser may send its click. */
export const CLICK_ECHO_MS = 500;

interface Press {
  readonly control: Element;
  /** An element may be kept for a control that now means something else. */
  readonly words: string | null;
  /** Absent for a key. */
  readonly spot?: PointerEvent;
  endedAt: number;
}

/** VoiceOver's pointer events have no size and a wrong position. The click that follows is right. */
export const isFromScreenReader = ({ width, height }: PointerEvent): boolean => !width && !height;

const controlAt = (target: EventTarget | null): Element =>
  (target as Element | null)?.closest?.("button,label,summary,a") ?? (target as Element);
const isCard = (control: Element): boolean => control.matches(".card");

export function guardDoubleTaps(): void {
  let first: Press | undefined;
  let ignored: Event | undefined;
  const changes = new MutationObserver(() => {});

  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, true);
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** Cards follow each other as fast as a player likes. */
  const isNew = (control: Element, before: Press): boolean =>
    !(control && isCard(control) && isCard(before.control)) &&
    (control !== before.control || control.textContent !== before.words);
  const accept = (event: Event, spot?: PointerEvent): void => {
    const control = controlAt(event.target);
    first = { control, words: control.textContent, spot, endedAt: event.timeStamp };
    ignored = undefined;
    // Only a key needs the watch, which would slow every move of a finger.
    if (spot) changes.disconnect();
    else changes.observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });
  };

  listen("pointerdown", (event) => {
    if (isFromScreenReader(event)) first = ignored = undefined;
    else if (
      first?.spot &&
      event.timeStamp - first.endedAt < DOUBLE_TAP_MS &&
      Math.hypot(event.x - first.spot.x, event.y - first.spot.y) < SAME_SPOT_PX &&
      isNew(controlAt(event.target), first) &&
      // While the first control keeps its place, a press on its neighbour is meant.
      isNew(controlAt(document.elementFromPoint(first.spot.x, first.spot.y)), first)
    ) {
      ignored = event;
      event.stopPropagation();
    } else accept(event, event);
  });
  // A mouse counts its own double clicks, but tells only now.
  listen("mousedown", (event) => {
    const press = ignored as PointerEvent | undefined;
    if (press?.pointerType === "mouse" && event.detail < 2) accept(press, press);
    if (ignored) swallow(event);
  });
  listen("pointerup", (event) => {
    if (first && !ignored) first.endedAt = event.timeStamp;
  });
  listen("click", (event) => {
    // A card is played on release, so the click of a winning tap can land on the dialog that it opened.
    const isStray =
      first?.spot &&
      isCard(first.control) &&
      !isCard(controlAt(event.target)) &&
      event.timeStamp - first.endedAt < CLICK_ECHO_MS;
    if (event.detail && (ignored || isStray)) swallow(event);
    ignored = undefined;
  });

  listen("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") first = ignored = undefined;
    else if (
      first &&
      !first.spot &&
      (event.repeat || event.timeStamp - first.endedAt < DOUBLE_TAP_MS) &&
      isNew(controlAt(event.target), first)
    ) {
      ignored = event;
      swallow(event);
    } else accept(event);
  });
  // Space clicks when it is let go.
  listen("keyup", (event) => {
    if (ignored) swallow(event);
    ignored = undefined;
  });
  // The app moves focus only as it changes the page. Any other move, like typing, shows that a control is meant.
  const forgetKey = ({ target }: Event): void => {
    if (first && !first.spot && !changes.takeRecords().length && isNew(controlAt(target), first))
      first = undefined;
  };
  listen("focusin", forgetKey);
  listen("beforeinput", forgetKey);
}
