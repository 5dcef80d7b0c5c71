import tailwind from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

/** KaTeX lists each font in three formats. Every supported browser reads the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("katex.min.css")
      ? code.replace(/,url\([^)]+\) format\("(?:woff|truetype)"\)/g, "")
      : null,
};

export default defineConfig({
  plugins: [woff2Only, react(), tailwind()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: {
    outDir: "../src/chalkmark/static",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // React changes less often than the app, so it stays cached across releases.
      output: {
        codeSplitting: {
          groups: [{ name: "react", test: /node_modules.react(-dom|-router)?[\\/]/ }],
        },
      },
    },
  },
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: process.env.CHALKMARK_URL ?? "http://127.0.0.1:8000" } },
  },
});
