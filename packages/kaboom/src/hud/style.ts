/** A colour: `"#rrggbb"`, or the engine's `Color`. */
export type Paint = string | object

/** What every HUD widget can be restyled by. */
export interface HudStyle {
  /** In pixels. */
  width: number
  /** In pixels. */
  height: number
  /** The filled part. */
  color: Paint
  /** The filled part, when it calls for attention. */
  warningColor: Paint
  /** The unfilled part. */
  trackColor: Paint
  /** The edge, and the outline of text. */
  frameColor: Paint
  /** Text. */
  textColor: Paint
  /** A font that the engine has loaded. Default: the game's. */
  font: string | undefined
  /** The height of text, in pixels. Text that would not fit is drawn smaller. */
  textSize: number
  /** The radius of corners, in pixels. */
  radius: number
}

export const PALETTE = {
  color: "#5fd38d",
  warningColor: "#f2555a",
  trackColor: "#363d50",
  frameColor: "#0c0e14",
  textColor: "#f6f4ee",
  font: undefined,
  textSize: 16,
  radius: 5,
}
