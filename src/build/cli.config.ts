import { defineConfig } from "vite";

/** Bundles the command line into dist/cli/main.js. Its dependencies stay outside the bundle. */
export default defineConfig({
  publicDir: false,
  build: { ssr: "src/cli/main.ts", outDir: "dist/cli", target: "node20" },
});
