// What the built packages add to a game, minified and gzipped. `npm run size` prints it.
function built(name) {
  const [folder, ...subpath] = name.split("/")
  return ["../packages", folder, "dist", ...subpath, "index.js"].join("/")
}

/** `imports` has the names taken from each package. */
function budget(name, limit, imports) {
  return {
    name,
    limit,
    gzip: true,
    import: Object.fromEntries(Object.entries(imports).map(([from, names]) => [built(from), names])),
    // The checkout's `paths` would bring in each package's source beside its build.
    modifyEsbuildConfig: (config) => ({ ...config, format: "esm", tsconfigRaw: {} }),
  }
}

const HEADLESS = ["core", "stats", "meters", "night", "platforms", "abilities", "weapons", "space"]

// size-limit takes "*" from only one file, so the names are spelt out.
const everyExport = {}
for (const name of HEADLESS) everyExport[name] = `{ ${Object.keys(await import(built(name))).join(", ")} }`

export default [
  // The goal for this one is 20 kB, and it is missed. The limit only keeps it from growing.
  budget("Every export of the eight headless packages", "49 kB", everyExport),
  budget("The main class of each mechanic, with save and load", "20 kB", {
    core: "{ Clock, Random, save, load }",
    stats: "{ Stats }",
    meters: "{ Meter }",
    night: "{ Night }",
    platforms: "{ DecayingPlatform }",
    abilities: "{ Ability, Effects }",
    weapons: "{ Weapon }",
  }),
  budget("Clock and Meter", "4 kB", { core: "{ Clock }", meters: "{ Meter }" }),
  // Each is far smaller than its package, so these fail if unused exports stop shaking out.
  budget("Only Random, of core", "1.5 kB", { core: "{ Random }" }),
  budget("Only Stats, of stats", "3.5 kB", { stats: "{ Stats }" }),
  budget("Only Battery, of meters", "3.5 kB", { meters: "{ Battery }" }),
  budget("Only Night, of night", "2.5 kB", { night: "{ Night }" }),
  budget("Only DecayingPlatform, of platforms", "3 kB", { platforms: "{ DecayingPlatform }" }),
  budget("Only Cooldown, of abilities", "2 kB", { abilities: "{ Cooldown }" }),
  budget("Only spreadAngles, of weapons", "0.5 kB", { weapons: "{ spreadAngles }" }),
  budget("Only inputDirection, of space", "1 kB", { space: "{ inputDirection }" }),
  budget("The inspector, with the mechanics that it knows", "30 kB", { "kaboom/inspector": "{ inspect }" }),
]
