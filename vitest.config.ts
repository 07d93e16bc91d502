import { defineConfig } from "vitest/config"

const MINUTE = 60_000
/** Games in a browser run in real time, so a stall of the machine can fail a sound test once. */
const retry = 1
const globalSetup = "tests/support/chromium-setup.ts"

export default defineConfig({
  // The `paths` of tsconfig.json point at each package's source, so no build comes before a run.
  resolve: { tsconfigPaths: true },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "headless",
          include: ["tests/{packages,games}/**/*.test.ts"],
          testTimeout: MINUTE / 2,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup,
          retry,
          // Software rendering takes every core, so these run one file at a time, after the rest.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
        },
      },
      {
        extends: true,
        test: {
          name: "check",
          include: ["tests/install/**/*.test.ts", "tests/**/*.check.ts"],
          globalSetup,
          retry,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
    ],
  },
})
