// The pictures of `blocks`, for three to six pixels a cell. Each is a pixel larger than its cell, so it also covers the
// gap on every side. Heads look right. `inkOfMark` in inks.ts says what each mark means.
import type { Shape } from './canvas.ts'

const NAMES = [
  'hungry', 'eating', 'feasting', 'afraid', 'dazed', 'happy', 'tongue', 'apple', 'gem', 'wall', 'burst',
] as const

export type SpriteName = typeof NAMES[number]

const SHEETS: Record<number, string[]> = {
  3: [
    '#w#. #w## #c## #ww. w##w #y#. .... ..g. .ww. mmmm y..y',
    '#### ###r ###r #### #ww# #### .... #w## wccb m++m .ww.',
    '#### ###r ###r #### #ww# #### .... ###- .cb. m##m .ww.',
    '#w#. #w## #c## #ww. w##w #y#. .... .--. .... mmmm y..y',
  ],
  4: [
    '.ww#. .###. .cc#. .www. .ww#. .###. ..... ..tg. ..... mmmmm y.y.y',
    '#wk## #k### #ck## #wkw# #kw## #k### ..r.. .###. .wcc. m+++m .ywy.',
    '##### ###rr ###rr ####r ##### ##### .r... #w##- wccbb m###m ywwwy',
    '#wk## #k### #ck## #wkw# #wk## #k### ..r.. ####- .cbb. m###m .ywy.',
    '.ww#. .###. .cc#. .www. .ww#. .###. ..... .---. ..b.. mmmmm y.y.y',
  ],
  5: [
    '.#ww#. .####. .#cc#. .www#. .#ww#. .###.. ...... ...tg. ...... mmmmmm y.yy.y',
    '##wk## #kk### ##ck## #wkw## ##kw## #kk##. ...r.. .##t#. .wwcc. m++++m .ywwy.',
    '###### ####rr ####rr ###### ###### ###### .rr... #w###- wwccbb m####m ywwwwy',
    '###### ####rr ####rr ###### ###### ###### .rr... #####- .ccbb. m####m ywwwwy',
    '##wk## #kk### ##ck## #wkw## ##wk## #kk##. ...r.. ####-- ..cb.. m####m .ywwy.',
    '.#ww#. .####. .#cc#. .www#. .#ww#. .###.. ...... .----. ...... mmmmmm y.yy.y',
  ],
  6: [
    '.#www#. .#####. .#ccc#. .www#.. .#www.. .####.. ....... ...tgg. ....... mmmmmmm y..y..y',
    '##wwk## ##kk### ##cck## #wkw##. ##kww#. ##kk##. ...r... .##t##. .wwccc. m+++++m .yyyyy.',
    '####### #####rr #####rr #www### ##www## ####### ..r.... #w####- wwcccbb m#####m .ywwwy.',
    '####### ####rrr ####rrr ######r ####### ####### .r..... #w####- .cccbb. mmmmmmm yywwwyy',
    '####### #####rr #####rr #www### ##www## ####### ..r.... ######- ..cbb.. +++m+++ .ywwwy.',
    '##wwk## ##kk### ##cck## #wkw##. ##wwk#. ##kk##. ...r... .####-. ...b... ###m### .yyyyy.',
    '.#www#. .#####. .#ccc#. .www#.. .#www.. .####.. ....... ..---.. ....... mmmmmmm y..y..y',
  ],
}

/** 1 to 9, for four and five pixels a cell. */
const DIGITS = [
  '.##.. ####. ####. ##.## ##### .###. ##### .###. .###.',
  '###.. ...## ...## ##.## ##... ##... ...## ##.## ##.##',
  '.##.. .###. .###. ##### ####. ####. ..##. .###. .####',
  '.##.. ##... ...## ...## ...## ##.## .##.. ##.## ...##',
  '####. ##### ####. ...## ####. .###. .##.. .###. .###.',
]

export function spriteShape(name: SpriteName, pixels: number): Shape {
  return SHEETS[pixels].map(row => row.split(' ')[NAMES.indexOf(name)])
}

export function smallDigit(digit: number): Shape {
  return DIGITS.map(row => row.split(' ')[digit - 1])
}
