import { LIMITS, type Limits } from "./limits.ts"

export interface Settings {
  readonly host: string
  readonly port: number
  readonly origins: readonly string[]
  readonly behindProxy: boolean
  readonly limits: Partial<Limits>
  readonly redis: { readonly url: string; readonly publicAddress: string | undefined } | undefined
}

/** Reads the settings of a hosted server, and throws at the first that is wrong. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const whole = (name: string, fallback: number, least: number, most: number): number => {
    const value = env[name] ? Number(env[name]) : fallback
    if (Number.isInteger(value) && value >= least && value <= most) return value
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, got "${env[name]}"`)
  }
  const { HOST, ORIGINS, REDIS_URL, PUBLIC_ADDRESS } = env
  const host = HOST || "127.0.0.1"

  // The address may hold a password, so it is not repeated.
  if (REDIS_URL && !/^rediss?:\/\/[^/]/.test(REDIS_URL)) {
    throw new RangeError("REDIS_URL must look like redis://host:port or rediss://host:port")
  }
  if (PUBLIC_ADDRESS?.includes("://")) {
    throw new RangeError(`PUBLIC_ADDRESS is a host, port and path with no scheme, got "${PUBLIC_ADDRESS}"`)
  }
  if (REDIS_URL && !PUBLIC_ADDRESS && (host === "0.0.0.0" || host.includes(":"))) {
    throw new RangeError(
      `With REDIS_URL and a HOST of ${host}, PUBLIC_ADDRESS must say where players reach this process`,
    )
  }

  const perSecond = whole("REQUESTS_PER_SECOND", LIMITS.requests.perSecond, 1, 100_000)
  const burst = (perSecond * LIMITS.requests.burst) / LIMITS.requests.perSecond
  return {
    host,
    port: whole("PORT", 2567, 0, 65_535),
    origins: (ORIGINS || "*").split(",").map((origin) => origin.trim()),
    behindProxy: whole("BEHIND_PROXY", 0, 0, 1) === 1,
    limits: {
      rooms: whole("MAX_ROOMS", LIMITS.rooms, 1, 100_000),
      idleSeconds: whole("IDLE_SECONDS", LIMITS.idleSeconds, 1, 86_400),
      holdSeconds: whole("HOLD_SECONDS", LIMITS.holdSeconds, 1, 3600),
      requests: { perSecond, burst },
    },
    redis: REDIS_URL ? { url: REDIS_URL, publicAddress: PUBLIC_ADDRESS || undefined } : undefined,
  }
}
