/** The classic deal for a first game: taking any pair on offer always wins it, on the first trip. */
export const FIRST_DEAL = 894;
