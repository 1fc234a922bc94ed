/** Bad input is an ordinary outcome with a reason; only a bug throws. */
export type Result<Value, Problem = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const fail = <Problem>(problem: Problem): Result<never, Problem> => ({ ok: false, problem });

/** Quotes outside text in a message, cut short so that a huge input stays a short message. */
export function quoted(text: string): string {
  const shown = text.slice(0, 20).replace(/[\p{Cc}\p{Cf}]/gu, " ");
  return `“${shown}${text.length > 20 ? "…" : ""}”`;
}
