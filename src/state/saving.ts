/** Every write waits here until storage has taken it, so a failed one is retried and play never stops. */
import { signal } from "@preact/signals";

const RETRY_MS = 2000;

/** By name: a later write of the same thing replaces one that still waits. */
const waiting = new Map<string, () => Promise<void>>();
let draining: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export const saveTrouble = signal<"full" | "unavailable" | undefined>(undefined);

export const isAllSaved = (): boolean => waiting.size === 0;

async function drain(): Promise<void> {
  clearTimeout(retry);
  try {
    for (const [name, write] of entriesUntilEmpty()) {
      await write();
      if (waiting.get(name) === write) waiting.delete(name);
    }
    saveTrouble.value = undefined;
  } catch (error) {
    saveTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";
    retry = setTimeout(flush, RETRY_MS);
  }
  draining = undefined;
}

function* entriesUntilEmpty(): Generator<[string, () => Promise<void>]> {
  while (waiting.size > 0) yield [...waiting][0];
}

/** Settles once everything is saved, or saving has failed for now. */
export function flush(): Promise<void> {
  if (waiting.size > 0) draining ??= drain();
  return draining ?? Promise.resolve();
}

export function queueWrite(name: string, write: () => Promise<void>): void {
  waiting.set(name, write);
  void flush();
}
