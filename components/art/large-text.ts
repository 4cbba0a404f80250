// The large digits, stars and letters. A pixel is one column wide and half a line high.

const CHARACTERS = '0123456789-★+. ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const UP_TO_M = [
  '..... .. .. .###. ####. .#### ####. ##### ##### .#### ##.## ## ...## ##..## ##... ##...##',
  '..#.. .. .. ##.## ##.## ##... ##.## ##... ##... ##... ##.## ## ...## ##.##. ##... ###.###',
  '..#.. .. .. ##.## ##.## ##... ##.## ##... ##... ##... ##.## ## ...## ####.. ##... #######',
  '##### .. .. ##### ####. ##... ##.## ####. ####. ##.## ##### ## ...## ###... ##... ##.#.##',
  '..#.. .. .. ##.## ##.## ##... ##.## ##... ##... ##.## ##.## ## ...## ####.. ##... ##...##',
  '..#.. ## .. ##.## ##.## ##... ##.## ##... ##... ##.## ##.## ## ##.## ##.##. ##... ##...##',
  '..... ## .. ##.## ####. .#### ####. ##### ##... .#### ##.## ## .###. ##..## ##### ##...##',
]
const FROM_N = [
  '##..## .###. ####. .###. ####. .#### ###### ##.## ##.## ##...## ##.## ##..## #####',
  '###.## ##.## ##.## ##.## ##.## ##... ..##.. ##.## ##.## ##...## ##.## ##..## ...##',
  '###.## ##.## ##.## ##.## ##.## ##... ..##.. ##.## ##.## ##...## .###. ##..## ..##.',
  '##.### ##.## ####. ##.## ####. .###. ..##.. ##.## ##.## ##.#.## ..#.. .####. .###.',
  '##.### ##.## ##... ##.## ##.## ...## ..##.. ##.## ##.## ####### .###. ..##.. .##..',
  '##..## ##.## ##... ##.#. ##.## ...## ..##.. ##.## .###. ###.### ##.## ..##.. ##...',
  '##..## .###. ##... .##.# ##.## ####. ..##.. .###. ..#.. ##...## ##.## ..##.. #####',
]
const PIXELS = [
  '.####. ..##.. .####. .####. ...### ###### .####. ###### .####. .####. ... ....#....',
  '##..## .###.. ##..## ##..## ..#### ##.... ##.... ....## ##..## ##..## ... ...###...',
  '##..## ..##.. ....## ....## .##.## #####. ##.... ...##. ##..## ##..## ... #########',
  '##..## ..##.. ..###. ..###. ##..## ....## #####. ...##. .####. .##### ### .#######.',
  '##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....## ... ..#####..',
  '##..## ..##.. ##.... ##..## ....## ##..## ##..## ..##.. ##..## ....## ... .###.###.',
  '.####. .####. ###### .####. ....## .####. .####. ..##.. .####. .####. ... .##...##.',
].map((row, y) => `${row} ${UP_TO_M[y]} ${FROM_N[y]}`.split(' '))

/** A name in the capitals of this font, without its accents. It is `null` if the font lacks one of its characters. */
export function capitalsOf(name: string): string | null {
  const capitals = name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()
  return [...capitals].every(character => CHARACTERS.includes(character)) ? capitals : null
}

function rowsOf(text: string): string[] {
  return PIXELS.map(glyphs => Array.from(text, character => glyphs[CHARACTERS.indexOf(character)]).join('.'))
}

/** Seven lines, with `pixel` for each pixel. */
export function tallText(text: string, pixel: string): string[] {
  return rowsOf(text).map(row => row.replace(/./g, mark => mark === '#' ? pixel : ' '.repeat(pixel.length)))
}

/** Four lines. `halves` has the characters for no pixel, the upper one, the lower one, and both. */
export function largeText(text: string, halves: string): string[] {
  const rows = rowsOf(text)
  return [0, 2, 4, 6].map(y => Array.from(rows[y], (upper, x) => {
    return halves[Number(upper === '#') + 2 * Number(rows[y + 1]?.[x] === '#')]
  }).join(''))
}
