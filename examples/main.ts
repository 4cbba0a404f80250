import { runApp } from '../src/terminal/run-app.ts'

runApp(() => import('./Groceries.vue'))
