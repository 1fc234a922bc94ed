/** How many seeded shuffles lie behind each measured rate. */
export const WIN_RATE_SHUFFLES = 10_000;

/** The percentage of shuffles that perfect play wins. Published rates are from solitairewinrates.com. */
export const WIN_RATES: readonly { code: string; measured: number; published?: number }[] = [];
