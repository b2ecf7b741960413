import { defineConfig, mergeConfig } from "vitest/config";
import page from "./vite.config.ts";

export default mergeConfig(
  page,
  defineConfig({
    // Without this, Svelte resolves to its server build, where state is not reactive.
    resolve: { conditions: ["browser"] },
    // The catalogues are outside this folder.
    server: { fs: { allow: [".", "../src/tapete/locales"] } },
    test: {
      include: ["tests/**/*.test.ts"],
      environment: "happy-dom",
      expect: { requireAssertions: true },
      maxWorkers: 1,
      restoreMocks: true,
      unstubGlobals: true,
    },
  }),
);
