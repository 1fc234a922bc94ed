import { signal } from "@preact/signals";

export interface Action {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  readonly text: string;
  readonly actions?: readonly Action[];
}

/** Shown until the next move. */
export const message = signal<Notice | undefined>(undefined);
/** For screen readers alone: what a sighted player sees happen. */
export const announcement = signal("");
/** Damaged records are news that the next message must not wipe. */
export const warning = signal<string | undefined>(undefined);
export const offer = signal<Notice | undefined>(undefined);

let hasOffered = false;

export function say(text: string, ...actions: Action[]): void {
  message.value = { text, actions };
}

export function hush(): void {
  message.value = undefined;
}

export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  announcement.value = text === announcement.peek() ? `${text} ` : text;
}

/** At most one offer or reminder a visit; true if this is the one. */
export function makeOffer(notice: Notice): boolean {
  if (hasOffered) return false;
  hasOffered = true;
  offer.value = notice;
  return true;
}

export function withdrawOffer(): void {
  offer.value = undefined;
}
