// The entry of the standalone game, which needs no command: dist/temir-sg.html and dist/site/.
import { followHistory } from '../tab/history.ts'
import { followLinks, linkSharing } from './links.ts'
import { isRivalWorker } from './rival-worker.ts'
import { startStandalone } from './start.ts'
import { keepOffline } from './workers.ts'

startStandalone({ sharing: linkSharing }, (game) => {
  followLinks(game)
  followHistory(game)
})
if (!isRivalWorker)
  keepOffline()
