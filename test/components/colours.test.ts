// Colour blindness is simulated with Machado's model, and colours are compared with CIEDE2000.
import {
  differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt, lrgb, nearest, rgb, wcagContrast,
} from 'culori'
import { describe, expect, test } from 'vitest'
import { FLOOR_INKS, HAZARD_INKS, INKS, SNAKE_INKS } from '../../components/art/inks.ts'
import { THEMES } from '../../components/themes.ts'
import { SEAT_COLOURS } from '../../src/app/board/seat-colours.ts'
import { APPLE, DARK, LIGHT } from '../../src/browser/art/palette.ts'
import { colourOf, MARKS } from '../../src/browser/art/skin.ts'

/** Machado's matrices are meant for linear light, but culori applies them to sRGB values as they are. */
function inLinearLight(filter) {
  return colour => rgb({ ...filter({ ...lrgb(colour), mode: 'rgb' }), mode: 'lrgb' })
}

const EYES = {
  'full colour vision': rgb,
  'deuteranopia': inLinearLight(filterDeficiencyDeuter(1)),
  'protanopia': inLinearLight(filterDeficiencyProt(1)),
  'deuteranopia, simulated in sRGB': filterDeficiencyDeuter(1),
  'protanopia, simulated in sRGB': filterDeficiencyProt(1),
}

const in24Bits = ink => `rgb(${ink.rgb})`

/** As xterm defines them: a 6×6×6 cube from 16, and greys from 232. */
function in256Colours({ indexed }) {
  const cube = [36, 6, 1].map(place => Math.floor((indexed - 16) / place) % 6).map(step => step && 55 + 40 * step)
  return `rgb(${indexed < 232 ? cube : new Array(3).fill(8 + 10 * (indexed - 232))})`
}

function ofTerminal(colour) {
  const snakes = SNAKE_INKS.map(({ body }) => [...new Set(body.map(colour))])
  return { snakes, food: colour(INKS.food), wall: colour(INKS.wall), floor: FLOOR_INKS.map(colour) }
}

function ofWindow({ snakes, wall, ground }) {
  const shadesOf = skin => Array.from({ length: 11 }, (_, step) => colourOf(skin, step / 10, 0))
  return { snakes: snakes.map(shadesOf), food: APPLE, wall, floor: ground }
}

describe.each([
  ['the terminal in 24 bits', ofTerminal(in24Bits)],
  ['the terminal in 256 colours', ofTerminal(in256Colours)],
  ['the light window', ofWindow(LIGHT)],
  ['the dark window', ofWindow(DARK)],
])('%s', (_, { snakes, food, wall, floor }) => {
  /** The pairs of things that have two shades less than 10 apart. */
  function lookAlikes(seats, see) {
    const distance = differenceCiede2000()
    const seen = Object.entries({ ...snakes.slice(0, seats), food: [food], wall: [wall], floor })
      .map(([thing, shades]) => ({ thing, shades: shades.map(shade => see(rgb(shade))) }))
    return seen.flatMap((a, index) => seen.slice(index + 1).map((b) => {
      const least = Math.min(...a.shades.flatMap(one => b.shades.map(other => distance(one, other))))
      return { between: `${a.thing} and ${b.thing}`, least }
    })).filter(({ least }) => !(least >= 10))
  }

  test.each(Object.keys(EYES))('four snakes, the food, the walls and the floor are distinct with %s', (name) => {
    expect(lookAlikes(4, EYES[name])).toEqual([])
  })

  test('so are all eight snakes, with full colour vision', () => {
    expect([snakes.length, lookAlikes(8, rgb)]).toEqual([8, []])
  })

  test('each snake is nearer to its own seat\'s colour than to any other', () => {
    const seatOf = nearest(SEAT_COLOURS, differenceCiede2000(), in24Bits)
    expect(snakes.map(([shade]) => seatOf(shade)[0].name)).toEqual(SEAT_COLOURS.map(({ name }) => name))
  })
})

test('no two seats share a name or a mark', () => {
  expect(new Set(SEAT_COLOURS.flatMap(({ name, mark }) => [name, MARKS[mark]])).size).toBe(16)
})

test.each([in24Bits, in256Colours])('snakes and food stand out from a hazard, with any colour vision', (colour) => {
  const { snakes, food } = ofTerminal(colour)
  const distance = differenceCiede2000()
  const distances = Object.values(EYES).flatMap(see => HAZARD_INKS.flatMap((hazard) => {
    return [...snakes.slice(0, 4).flat(), food].map(shade => distance(see(rgb(shade)), see(rgb(colour(hazard)))))
  }))
  expect(Math.min(...distances)).toBeGreaterThan(20)
})

test('with 16 colours, no two things share a code', () => {
  const ofSnakes = SNAKE_INKS.flatMap(({ body }) => [...new Set(body.map(ink => ink.basic))])
  const codes = [...ofSnakes, ...[INKS.food, INKS.bonus, INKS.wall, INKS.ghost, FLOOR_INKS[0]].map(ink => ink.basic)]
  expect(codes).toEqual([...new Set(codes)])
  // A match has no ghost.
  expect(HAZARD_INKS.map(ink => ink.basic)).toEqual([INKS.ghost.basic, INKS.ghost.basic])
})

test.each([in24Bits, in256Colours])('a theme\'s text reads on a black and on a white terminal', (colour) => {
  const inks = Object.values(THEMES).flatMap(({ textInks }) => Object.values(textInks))
  const contrasts = inks.flatMap(ink => ['black', 'white'].map(ground => wcagContrast(colour(ink), ground)))
  expect(Math.min(...contrasts)).toBeGreaterThan(3)
})
