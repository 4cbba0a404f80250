/** The three rows of letter keys. Each layout below lists what it has on them, and `·` where that is nothing new. */
const LATIN = 'qwertyuiop[] asdfghjkl;\' zxcvbnm,./`'

/** By language. Where two have a letter in different places, the locale's wins, and else the first. */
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

/** Returns a function from a typed character, in lower case, to the Latin key in its place. */
export function createLatinizer(locale: string): (character: string) => string {
  const layouts = [LAYOUTS[locale.slice(0, 2)] ?? '', ...Object.values(LAYOUTS)]
  // Greek has `;` for q, and Hebrew `'` for w. Only the letter before can show that such a layout is in use.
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
