import type { Plugin } from "vite";

/** V8 then compiles a file whole, off the main thread. It reads this only on a file's first line, which Vite's own `banner` cannot reach. */
export const EAGER_HINT = "//# allFunctionsCalledOnLoad\n";

/** Spares the first script being compiled function by function while the board waits. */
export function compileEagerly(): Plugin {
  return {
    name: "compile-eagerly",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.isEntry) file.code = EAGER_HINT + file.code;
        }
      },
    },
  };
}
