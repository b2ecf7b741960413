import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { faces } from "./build/faces.ts";
import { notices } from "./build/notices.ts";

export default defineConfig({
  // Relative, so that the <base> which the server writes decides where the room lives.
  base: "./",
  plugins: [svelte(), faces(), notices()],
  build: {
    outDir: "../src/tapete/room/static",
    emptyOutDir: true,
    // The oldest that have all that the page needs. public/old-browser.js tells older ones so.
    target: ["es2020", "safari15.5", "ios15.5", "firefox121", "chrome105"],
    chunkSizeWarningLimit: 700,
  },
});
