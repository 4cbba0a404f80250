import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { drawMap, MAP_SIZE } from '../../components/art/map.ts'
import { THEMES } from '../../components/themes.ts'
import { stagesOnMap } from '../../src/app/home/campaign-map.ts'
import { STAGES } from '../../src/modes/campaign/index.ts'
import { toText } from '../../src/terminal/cells.ts'

test('whichever stage is chosen, every name on the map is whole, with a space on each side', () => {
  for (let chosen = 1; chosen <= STAGES.length; chosen++) {
    const stages = stagesOnMap({ chosen, newestOpen: STAGES.length, stars: STAGES.map(() => 3) })
    const map = drawMap(stages, { theme: THEMES.ascii, scale: 'cells', depth: 0 }, MAP_SIZE).map(toText).join('\n')
    expect(stripVTControlCharacters(map)).toContain('First bite  Wraparound')
    for (const { name } of STAGES)
      expect(stripVTControlCharacters(map)).toContain(` ${name} `)
  }
})
