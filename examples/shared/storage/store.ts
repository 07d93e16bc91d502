import {
  SaveSlot,
  SaveSlotError,
  type SaveSlotOptions,
  type SaveSlotProblem,
  type SlotStorage,
} from "@wickwork/core"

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
  /** The last trouble, which the player has been told of. */
  #problem: SaveSlotProblem | undefined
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

  /** Whether `replace` was refused because another tab has saved. `refresh` and `update` end that. */
  get overtaken(): boolean {
    return this.#problem === "conflict"
  }

  /** Takes up what another tab may have saved. */
  refresh(): Data {
    if (!this.#unsaved) {
      this.#attempt(() => {
        this.#data = this.#slot.read() ?? this.#options.initial
        if (this.overtaken) this.#problem = undefined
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
    this.#problem = problem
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

  #attempt(action: () => void): SaveSlotProblem | undefined {
    try {
      action()
      return undefined
    } catch (error) {
      // Invalid data is the game's own mistake.
      if (!(error instanceof SaveSlotError) || error.problem === "invalid") throw error
      if (error.problem === "damaged") this.setAside()
      else if (error.problem !== this.#problem) this.#notify(messageFor(error.problem, this.#options.name))
      this.#problem = error.problem
      return error.problem
    }
  }
}

function messageFor(problem: SaveSlotProblem, name: string): string {
  if (problem === "newer") return `A newer version saved your ${name}, so this one cannot.`
  if (problem === "conflict") return `Another tab has saved its ${name}. To save this one instead, pause.`
  return "The game cannot save: the browser's storage is full or blocked. You can play on."
}
