// One colour for each seat, in every theme and both front ends, so that "who is blue?" has one answer.
// No snake is red, which is kept for food and crashes. test/components/colours.test.ts keeps the colours apart, and the
// first four also with red-green colour blindness.

export type Rgb = readonly [red: number, green: number, blue: number]

export interface SeatColour {
  /** What players call it. */
  name: string
  rgb: Rgb
  /** The shade that the colour drifts to along the body. */
  drift: Rgb
  /** The pattern on its back in the browser. The terminal shows a face, or the seat's number. */
  mark: 'spot' | 'band' | 'diamond' | 'cross' | 'arrow' | 'ring' | 'dash' | 'pair'
  /** A piece of the snake, in a shared message. */
  emoji: string
}

export const SEAT_COLOURS: readonly SeatColour[] = [
  { name: 'orange', rgb: [255, 160, 28], drift: [250, 130, 16], mark: 'spot', emoji: '🟧' },
  { name: 'blue', rgb: [44, 140, 255], drift: [36, 118, 245], mark: 'band', emoji: '🟦' },
  { name: 'green', rgb: [104, 240, 140], drift: [72, 236, 150], mark: 'diamond', emoji: '🟩' },
  { name: 'pink', rgb: [255, 124, 184], drift: [250, 116, 170], mark: 'cross', emoji: '🌸' },
  { name: 'purple', rgb: [168, 80, 240], drift: [158, 66, 228], mark: 'arrow', emoji: '🟪' },
  { name: 'yellow', rgb: [255, 240, 72], drift: [250, 236, 40], mark: 'ring', emoji: '🟨' },
  { name: 'cyan', rgb: [24, 212, 240], drift: [16, 196, 236], mark: 'dash', emoji: '🧊' },
  { name: 'grey', rgb: [184, 184, 188], drift: [164, 164, 170], mark: 'pair', emoji: '⬜' },
]

/** The colour that is `share` of the way from one to another. */
export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const [red, green, blue] = from.map((level, channel) => Math.round(level + share * (to[channel] - level)))
  return [red, green, blue]
}

/** Darkens a colour by a negative share, towards black, or lightens it towards white. */
export function shaded(rgb: Rgb, share: number): Rgb {
  return blend(rgb, share < 0 ? [0, 0, 0] : [255, 255, 255], Math.abs(share))
}
