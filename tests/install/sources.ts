import { readdirSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { REPOSITORY, type Scratch } from "../support/scratch.ts"

/** One way to get Wickwork. */
export interface Source {
  name: string
  /** What comes before a package's name in an import. */
  prefix: string
  /** The installed package that holds core. */
  core: string
  /** Makes the source in an empty folder, and returns what to pass to `npm install`. */
  make(folder: Scratch): string[]
}

const tarballs: Source = {
  name: "packed tarballs",
  prefix: "@wickwork/",
  core: "@wickwork/core",
  make(folder) {
    folder.run("npm", "--prefix", REPOSITORY, "run", "pack", "--", "--pack-destination", folder.path)
    return readdirSync(folder.path)
      .filter((file) => file.endsWith(".tgz"))
      .map((file) => join(folder.path, file))
  },
}

const gitUrl: Source = {
  name: "a git URL",
  prefix: "wickwork/",
  core: "wickwork",
  make(folder) {
    folder.commitCheckout()
    return ["--allow-git=all", `git+${pathToFileURL(folder.path)}`]
  },
}

export const SOURCES = [tarballs, gitUrl]
