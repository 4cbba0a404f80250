/** The three rows of letter keys. Each layout below lists its characters in this order; `·` skips a key. */
const LATIN = 'qwertyuiop[] asdfghjkl;\' zxcvbnm,./`'

/** By language code. If layouts put a letter on different keys, the locale's layout wins, or else the first one. */
const LAYOUTS: Record<string, string> = {
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю·ё',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбю',
  be: 'йцукенгшўзх· фывапролджэ ячсмітьбю',
  sr: 'љњертзуиопшђ асдфгхјклчћ жџцвбнм',
  mk: 'љњертѕуиопшѓ асдфгхјклчќ зџцвбнм',
  bg: '·уеишщксдзц· ьяаожгтнвмч юйъэфхпрлб',
  mn: 'фцужэнгшүзкъ йыбөахролдп ячёсмитьвю',
  el: ';ςερτυθιοπ·· ασδφγηξκλ·· ζχψωβνμ',
  he: '/\'קראטוןםפ·· שדגכעיחלךף· זסבהנמצתץ',
  ar: 'ضصثقفغعهخحجد شسيبلاتنمكط ئءؤرﻻىةوزظذ',
  fa: 'ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپو',
  ko: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ·· ㅁㄴㅇㄹㅎㅗㅓㅏㅣ·· ㅋㅌㅊㅍㅠㅜㅡ',
  th: 'ๆไำพะัีรนยบล ฟหกดเ้่าสวง ผปแอิืทมใฝ',
  ka: 'ქწერტყუიოპ·· ასდფგჰჯკლ·· ზხცვბნმ',
  hy: 'քոեռտըւիօպխծ ասդֆգհյկլ·· զղցվբնմ',
}

/** Returns a function that maps a lower-case character to the Latin key in the same position. */
export function createLatinizer(locale: string): (character: string) => string {
  const layouts = [LAYOUTS[locale.slice(0, 2)] ?? '', ...Object.values(LAYOUTS)]
  // The q key types `;` in Greek, and w types `'` in Hebrew. Only the previous letter shows which layout is active.
  let inUse = layouts[0]

  return (character) => {
    if (character === '؟')
      return '?'
    if (/[a-z]/.test(character))
      inUse = ''
    else if (character > '\xFF')
      inUse = layouts.find(layout => layout.includes(character)) ?? ''
    return character === '·' ? character : LATIN[inUse.indexOf(character)] ?? character
  }
}
