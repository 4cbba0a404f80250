import { SEAT_COLOURS, shaded } from '../../app/board/seat-colours.ts'
import type { Skin } from './skin.ts'

export interface Palette {
  ground: readonly [string, string]
  wall: string
  wallSide: string
  /** A hazard's tint over the floor, and its stripes. Both are translucent. */
  hazard: string
  hazardStripe: string
  /** By seat. */
  snakes: readonly Skin[]
  winner: Skin
  ghost: Skin
  text: string
  danger: string
}

export const INK = '#10202b'
export const APPLE = '#e02a3c'
export const GEM = '#c05cf5'
export const GOLD = '#ffc531'
/** A crashed snake blinks in this skin. */
export const HURT: Skin = { rgb: [240, 66, 81], drift: [240, 66, 81], mark: 'spot' }

/** On a light floor, the snakes are this much darker. */
const ON_LIGHT = -0.1

// test/components/colours.test.ts keeps the snakes, the apple and the walls apart for colour-blind players.
export const LIGHT: Palette = {
  ground: ['#fbfaef', '#f1f3e1'],
  wall: '#bcc9e4',
  wallSide: '#7d8db0',
  hazard: 'rgb(120 60 110 / 0.2)',
  hazardStripe: 'rgb(120 40 90 / 0.24)',
  snakes: SEAT_COLOURS.map(skin => ({ ...skin, rgb: shaded(skin.rgb, ON_LIGHT), drift: shaded(skin.drift, ON_LIGHT) })),
  winner: { rgb: [250, 200, 15], drift: [250, 170, 15], mark: 'diamond' },
  ghost: { rgb: [131, 105, 211], drift: [131, 105, 211], mark: 'spot' },
  text: '#17332a',
  danger: '#e02d3c',
}

export const DARK: Palette = {
  ground: ['#15222f', '#192837'],
  wall: '#465672',
  wallSide: '#313f58',
  hazard: 'rgb(120 30 150 / 0.34)',
  hazardStripe: 'rgb(200 110 240 / 0.26)',
  snakes: SEAT_COLOURS,
  winner: { rgb: [255, 222, 70], drift: [251, 190, 40], mark: 'diamond' },
  ghost: { rgb: [192, 182, 247], drift: [192, 182, 247], mark: 'spot' },
  text: '#f2f8f4',
  danger: '#ff6470',
}
