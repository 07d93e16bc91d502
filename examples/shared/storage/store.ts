import { SaveSlot, SaveSlotError, type SaveSlotOptions, type SlotStorage } from "@wickwork/core"

export interface StoreOptions<Data> extends SaveSlotOptions<Data, Data> {
  key: string
  /** What a message to the player calls it, such as "progress". */
  name: string
  initial: Data
}

/** A save slot that never stops the game. When it cannot save, it tells the player and holds the data in memory. */
export class Store<Data> {
  #data: Data
  /** Whether memory holds something that storage refused. */
  #unsaved = false
  readonly #slot: SaveSlot<Data>
  readonly #options: StoreOptions<Data>
  readonly #notify: (message: string) => void

  constructor(storage: () => SlotStorage, options: StoreOptions<Data>, notify: (message: string) => void) {
    this.#slot = new SaveSlot(storage, `wickwork.${options.key}`, options)
    this.#options = options
    this.#notify = notify
    this.#data = options.initial
    this.refresh()
  }

  get data(): Data {
    return this.#data
  }

  /** Takes up what another tab may have saved. */
  refresh(): Data {
    if (!this.#unsaved) {
      this.#attempt(() => {
        this.#data = this.#slot.read() ?? this.#options.initial
      })
    }
    return this.#data
  }

  /** Changes the latest data, whichever tab saved it. */
  update(change: (data: Data) => Data): void {
    this.replace(change(this.refresh()))
  }

  /** Saves, unless another tab has saved since this one last read. */
  replace(data: Data): void {
    this.#data = data
    const problem = this.#attempt(() => this.#slot.write(data))
    this.#unsaved = problem !== undefined && problem !== "conflict"
  }

  /** Keeps what is stored under a spare key, for data that turns out not to fit the game. */
  setAside(): void {
    this.#attempt(() => {
      const spareKey = this.#slot.setAside()
      this.#notify(
        `Your saved ${this.#options.name} could not be read. It is kept in the browser as "${spareKey}".`,
      )
    })
  }

  #attempt(action: () => void): SaveSlotError["problem"] | undefined {
    try {
      action()
      return undefined
    } catch (error) {
      // Invalid data is the game's own mistake.
      if (!(error instanceof SaveSlotError) || error.problem === "invalid") throw error
      const { name } = this.#options
      if (error.problem === "damaged") this.setAside()
      else if (error.problem === "newer")
        this.#notify(`A newer version saved your ${name}, so this one cannot.`)
      else if (error.problem === "conflict")
        this.#notify(`Another tab has saved its ${name}, so this one has not.`)
      else this.#notify("The game cannot save: the browser's storage is full or blocked. You can play on.")
      return error.problem
    }
  }
}
