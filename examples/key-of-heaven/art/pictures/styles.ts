import { SLASH, type Style, ZERO } from "../../../shared/bake/rig/index.ts"

export const CLAW: Style = {
  ready: { mainHand: [-0.45, -0.5, 0.5], offHand: [0.45, -0.55, 0.45] },
  wound: {
    ...SLASH.wound,
    spine: [-14, -10, 0],
    mainHand: [-0.5, 0.5, 0],
    offHand: [0.75, 0.6, 0.1],
    mainAim: [-60, 0, 0],
    offAim: [-60, 0, 0],
  },
  struck: {
    ...SLASH.struck,
    spine: [24, 8, 0],
    mainHand: [-0.25, 0, 0.95],
    offHand: [0.3, 0.1, 0.9],
    mainAim: ZERO,
  },
  spent: {
    ...SLASH.spent,
    spine: [30, 14, 0],
    mainHand: [0.3, -0.6, 0.7],
    offHand: [-0.1, -0.6, 0.7],
    mainAim: [30, 0, 0],
  },
}

export const SHAMBLE: Style = {
  ...CLAW,
  ready: { mainHand: [-0.15, -0.1, 0.9], offHand: [0.2, -0.45, 0.75], head: [-12, 0, 20] },
}

const LEVELLED = {
  spine: [2, 30, 0],
  mainHand: [0.12, 0, 0.98],
  mainAim: [90, 0, 0],
  offHand: [-0.4, -0.2, 0.7],
} as const

export const GUNPLAY: Style = {
  ready: { mainHand: [-0.25, -0.65, 0.4], mainAim: [112, 20, 0] },
  wound: LEVELLED,
  struck: { ...LEVELLED, spine: [-8, 34, 0], mainHand: [0.1, 0.22, 0.75], mainAim: [58, 0, 0] },
  spent: { ...LEVELLED, mainAim: [80, 0, 0] },
}
