import type { Plugin } from "vite";

/** V8 reads this only on a file's first line, which Vite's own `banner` cannot reach. */
const HINT = "//# allFunctionsCalledOnLoad\n";

/** Has Chromium compile the first script whole, off the main thread, instead of function by function on it. */
export function compileEagerly(): Plugin {
  return {
    name: "compile-eagerly",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.isEntry) file.code = HINT + file.code;
        }
      },
    },
  };
}
