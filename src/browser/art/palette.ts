import type { Skin } from './skin.ts'

export interface Palette {
  ground: readonly [string, string]
  wall: string
  wallSide: string
  /** A hazard's tint over the floor, and its stripes. Both are translucent. */
  hazard: string
  hazardStripe: string
  /** By seat. */
  snakes: Skin[]
  winner: Skin
  ghost: Skin
  text: string
  danger: string
}

export const INK = '#10202b'
export const APPLE = '#f4434f'
export const GEM = '#c05cf5'
export const GOLD = '#ffc531'
/** A crashed snake blinks in this skin. */
export const HURT: Skin = { hues: [355, 355], saturation: 85, lightness: 60, mark: 'spot' }

// test/components/colours.test.ts keeps the snakes, the apple and the walls apart for colour-blind players.
export const LIGHT: Palette = {
  ground: ['#fbfaef', '#f1f3e1'],
  wall: '#b0bed9',
  wallSide: '#7d8db0',
  hazard: 'rgb(120 60 110 / 0.2)',
  hazardStripe: 'rgb(120 40 90 / 0.24)',
  snakes: [
    { hues: [156, 179], saturation: 72, lightness: 39, mark: 'spot' },
    { hues: [275, 255], saturation: 70, lightness: 55, mark: 'band' },
    { hues: [42, 36], saturation: 96, lightness: 52, mark: 'diamond' },
    { hues: [335, 325], saturation: 70, lightness: 30, mark: 'cross' },
  ],
  winner: { hues: [44, 22], saturation: 96, lightness: 52, mark: 'spot' },
  ghost: { hues: [255, 255], saturation: 55, lightness: 62, mark: 'spot' },
  text: '#17332a',
  danger: '#e02d3c',
}

export const DARK: Palette = {
  ground: ['#15222f', '#192837'],
  wall: '#465672',
  wallSide: '#313f58',
  hazard: 'rgb(150 30 60 / 0.36)',
  hazardStripe: 'rgb(230 110 130 / 0.26)',
  snakes: [
    { hues: [150, 190], saturation: 75, lightness: 58, mark: 'spot' },
    { hues: [272, 252], saturation: 90, lightness: 66, mark: 'band' },
    { hues: [42, 34], saturation: 96, lightness: 55, mark: 'diamond' },
    { hues: [333, 330], saturation: 80, lightness: 64, mark: 'cross' },
  ],
  winner: { hues: [48, 24], saturation: 96, lightness: 57, mark: 'spot' },
  ghost: { hues: [250, 250], saturation: 80, lightness: 84, mark: 'spot' },
  text: '#f2f8f4',
  danger: '#ff6470',
}
