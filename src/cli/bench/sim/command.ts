import { HUMAN } from '../../../modes/series.ts'
import { toAsciiJson } from '../../../records/record.ts'
import { Difference } from '../../../sim/difference.ts'
import { labelOf } from '../../../sim/fault.ts'
import { type RunPlan, planFor, type Played } from '../../../sim/plan.ts'
import { DEFAULT_GAMES } from '../../../sim/simulate.ts'
import { type Flags, maxTicksOf, playersOf, refuseAny } from '../../flags/flags.ts'
import { Refusal } from '../../refusal.ts'
import type { System } from '../../system.ts'
import { playAll, seedOfRun, setupOfRun } from '../run-plan.ts'
import { type Origin, startFrom } from '../start-from.ts'
import { openAccount } from './account.ts'
import { keepRecord, prepareFolder } from './records.ts'
import { describeReport, type Report } from './report.ts'
import { canPlayAgain } from './watch-command.ts'

async function planOf(system: System, flags: Flags): Promise<{ plan: RunPlan, origin?: Origin }> {
  const [first, ...rivals] = playersOf(flags, true)
  const bots = flags.bot ?? [first]
  if (rivals.includes(HUMAN))
    throw new Refusal('--rival human cannot go with sim, which shows no board.')
  if (bots.length > 2)
    throw new Refusal('--bot can be given twice at most. To compare more bots in matches, use rank.')
  if (!flags.from)
    refuseAny(flags, ['tick', 'seat'], 'needs --from')
  const games = flags.games ?? (flags.mode === 'daily' ? 1 : DEFAULT_GAMES)
  const start = flags.from ? await startFrom(system, flags, seedOfRun(flags, games)) : undefined
  const setup = start?.setup ?? await setupOfRun(system, flags, games)
  const plan = { ...planFor(setup, games, bots, start?.flags.rival ?? rivals), botSeat: start?.flags.botSeat }
  const isRecorded = flags.out !== undefined || !canPlayAgain(plan, flags)
  return { plan: { ...plan, isRecorded, maxTicks: maxTicksOf(flags, setup) }, origin: start?.origin }
}

export async function sim(system: System, flags: Flags): Promise<number> {
  const { plan, origin } = await planOf(system, flags)
  const { stage, match, position } = plan.setup
  const folder = flags.out && await prepareFolder(flags.out)
  const accounts = plan.bots.map(bot => openAccount(plan, flags, bot))
  const difference = plan.bots.length > 1 ? new Difference() : null
  const suffixes = difference ? ['-a', '-b'] : ['']
  const kind = { isMatch: match !== undefined, hasTickLimit: flags.ticks !== undefined }
  let ticks = 0

  function onGame(played: Played[]): void {
    const files = played.map(({ record }, place) => folder && keepRecord(folder, record!, suffixes[place]))
    accounts.forEach((account, place) => account.add(played[place], files[place]))
    difference?.add(played[0].outcome, played[1].outcome)
    ticks += played.reduce((sum, { outcome }) => sum + outcome.ticks - (position?.ticks ?? 0), 0)
  }

  const { status, failure, summary, seconds } = await playAll(system, flags, plan, onGame)
  const [first, second] = await Promise.all(accounts.map(account => account.close(system)))
  const report: Report = {
    ...summary,
    ticksPerSecond: Math.round(ticks / seconds),
    ...flags.ticks && { tickLimit: flags.ticks },
    ...origin && { from: origin },
    ...stage && { stage: stage.number },
    ...match && { rivals: plan.rivals.map(labelOf) },
    ...first,
    ...difference && { difference: difference.figures(kind), second },
  }
  system.stdout.write(flags.json ? toAsciiJson(report, 2) : describeReport(report))
  if (failure)
    throw failure
  return status
}
