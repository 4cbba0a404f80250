// The large digits and stars of the result card. A pixel is one column wide and half a line high.

const CHARACTERS = '0123456789-★☆'
const PIXELS = [
  '.####. ..##.. .####. #####. ...### ###### .####. ###### .####. .####. ... ....#.... ....#....',
  '##..## .###.. ##..## ....## ..#### ##.... ##.... ....## ##..## ##..## ... ...###... ...#.#...',
  '##..## ..##.. ....## ....## .##.## #####. ##.... ...##. ##..## ##..## ... ######### ###...###',
  '##..## ..##.. ..###. .####. ##..## ....## #####. ...##. .####. .##### ### .#######. .#.....#.',
  '##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....## ... ..#####.. ..#.#.#..',
  '##..## ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....## ... .###.###. .#.#.#.#.',
  '.####. .####. ###### #####. ....## .####. .####. ..##.. .####. .####. ... .##...##. .##...##.',
].map(row => row.split(' '))

/** Four lines. `halves` has the characters for no pixel, the upper one, the lower one, and both. */
export function largeText(text: string, halves: string): string[] {
  const rows = PIXELS.map(glyphs => Array.from(text, character => glyphs[CHARACTERS.indexOf(character)]).join('.'))
  return [0, 2, 4, 6].map(y => Array.from(rows[y], (upper, x) => {
    return halves[Number(upper === '#') + 2 * Number(rows[y + 1]?.[x] === '#')]
  }).join(''))
}
