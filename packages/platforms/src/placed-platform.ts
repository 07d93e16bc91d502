import type { SaveForm } from "@wickwork/core"
import { DecayingPlatform } from "./decaying-platform.ts"

/**
 * A platform in a `PlatformField`.
 *
 * @example
 * ```ts
 * for (const platform of field) drawLedge(platform.data.x, platform.data.y, platform.stage)
 * ```
 */
export class PlacedPlatform<Data, Stage extends string = "decaying"> extends DecayingPlatform<Stage> {
  /** What the game gave when it placed this, such as a position. It is saved as it then is, so it must be plain. */
  data!: Data

  /** Describes this platform and its data to `save` and `load`. */
  override saveForm(): SaveForm {
    const decay = super.saveForm()
    return {
      kind: "PlacedPlatform",
      // In an object, since the data may be of any type.
      state: { placed: { data: this.data } },
      parts: { decay: { saveForm: () => decay } },
      restore: ({ placed }) => {
        this.data = placed.data
      },
    } satisfies SaveForm<{ placed: { data: Data } }>
  }
}
