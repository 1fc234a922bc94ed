/** How many seeded shuffles lie behind each measured rate. */
export const WIN_RATE_SHUFFLES = 10_000;

/** The percentage of shuffles that perfect play wins. Published rates are from solitairewinrates.com. */
export const WIN_RATES: readonly { code: string; measured: number; published?: number }[] = [
  { code: "3", measured: 65.64 },
  { code: "2o", measured: 59.07 },
  { code: "3o", measured: 66.47 },
  { code: "1o", measured: 9.08, published: 9.02 },
  { code: "uowc", measured: 83.41 },
  { code: "1oa", measured: 6.88, published: 6.8 },
  { code: "1oca", measured: 16.11, published: 15.92 },
  { code: "1oc", measured: 23.28, published: 22.77 },
  { code: "uo", measured: 66.74, published: 66.87 },
  { code: "uoc", measured: 83.41, published: 83.15 },
];
