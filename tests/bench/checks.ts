let passed = 0;
let failed = 0;

export function check(holds: boolean, problem: string): void {
  if (holds) passed++;
  else {
    failed++;
    console.log(`FAILED ${problem}`);
  }
}

export function finishChecks(): void {
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}
