import { createRunner } from '../src/terminal/index.ts'
import Groceries from './Groceries.vue'

const ending = await createRunner().run(Groceries)
if (ending.by === 'error')
  console.error(ending.error)
// The dev server would keep the process alive.
process.exit(ending.by === 'player' ? 0 : 1)
