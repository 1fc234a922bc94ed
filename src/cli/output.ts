/** Waits for the line to be taken, so that a long run notices a closed pipe and a slow reader. */
export const print = (line: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(`${line}\n`, (error) => error || resolve()));

export function printProblem(problem: string): void {
  process.stderr.write(`pyramid-solitaire: ${problem.replace(/\p{Cc}+/gu, " ")}\n`);
}
