import { type Signal, signal } from "@preact/signals";
import { now } from "../platform/device";

let timer: ReturnType<typeof setInterval>;

function check(): void {
  today.value = now().date;
}

/** The local date. It is checked each second while shown, which follows midnight and a changed clock alike. */
export const today: Signal<string> = signal(now().date, {
  watched() {
    queueMicrotask(check);
    timer = setInterval(check, 1000);
  },
  unwatched: () => clearInterval(timer),
});
