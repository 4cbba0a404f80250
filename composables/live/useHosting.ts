import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Hosting } from '../../src/app/live/model.ts'
import { freeName } from '../../src/app/live/names.ts'
import { describeRules, type LiveRules, lobbySettings, seatsFor } from '../../src/app/live/rules.ts'
import { namesOf } from '../../src/app/round/seats.ts'
import { screenToPlay } from '../../src/app/round/start-game.ts'
import { isGameScreen, type LobbyScreen, stackOf } from '../../src/app/screen.ts'
import { MAX_PLAYERS } from '../../src/engine/match/options.ts'
import type { LobbyPlayer } from '../../src/live/protocol.ts'
import { lacksRoom, setupFor } from '../../src/modes/index.ts'
import { HUMAN, newSeries, ROUNDS_TO_WIN } from '../../src/modes/series.ts'
import type { ClockOptions } from '../round-clock.ts'
import { deviceOf, type Guest, useGuests } from './useGuests.ts'
import { useHostClock } from './useHostClock.ts'
import { useInvitation } from './useInvitation.ts'
import type { LiveCore, LiveSession } from './useLive.ts'
import { useNews } from './useNews.ts'

/** The host's side of live play: the lobby, and the start of each match. */
export function useHosting(core: LiveCore, firstRules: LiveRules): Hosting & LiveSession {
  const { platform, screen, open, question } = core
  const rules = shallowRef(firstRules)
  const cursor = shallowRef(0)
  const draftName = shallowRef<string | null>(null)
  const hostName = shallowRef(freeName(core.ownName() || 'Host', []))
  const hostWins = shallowRef(0)
  const guests = useGuests(platform.clock, () => hostName.value)
  const { invitation, warning, failure, changeWord, showNextLink } = useInvitation(platform, guests.admit)
  const { news, isUnvisited, announce } = useNews(platform.clock, guests)

  const isSpectating = computed(() => Boolean(rules.value.isSpectating) || guests.listed.value.length === MAX_PLAYERS)
  /** In `players`, the guests come after the host, unless it only watches. */
  const firstGuestIndex = computed(() => isSpectating.value ? 0 : 1)
  const seats = computed(() => seatsFor(rules.value, firstGuestIndex.value + guests.listed.value.length))
  const players = computed<LobbyPlayer[]>(() => {
    const people = [
      ...isSpectating.value ? [] : [{ name: hostName.value, lag: null, isAway: false, wins: hostWins.value }],
      ...guests.listed.value.map(({ name, lag, connection, wins }) => ({ name, lag, isAway: !connection, wins })),
    ]
    const peopleSeats = [...seats.value.keys()].filter(seat => seats.value[seat] === HUMAN)
    const rivals = namesOf(newSeries(seats.value)).flatMap((name, seat) => {
      return peopleSeats.includes(seat) ? [] : { name, seat, lag: null, isAway: false, wins: 0 }
    })
    return [...people.map((person, index) => ({ ...person, seat: peopleSeats[index] })), ...rivals]
  })
  const settings = computed(() => lobbySettings(rules.value, firstRules, isSpectating.value))
  const rowCount = computed(() => settings.value.length + guests.listed.value.length)
  const row = computed(() => Math.min(cursor.value, rowCount.value - 1))
  const chosenGuest = computed<Guest | undefined>(() => guests.listed.value[row.value - settings.value.length])
  const isCrowded = computed(() => seats.value.length > 0 && lacksRoom({ ...rules.value, seats: seats.value }))
  const canStart = computed(() => invitation.value !== null && seats.value.length > 0 && !isCrowded.value)
  const openRoundId = computed(() => stackOf(screen.value).find(isGameScreen)?.id)
  const isMatchOn = computed(() => openRoundId.value !== undefined)
  const seated = computed(() => guests.listed.value.filter(({ seat }) => seat !== null))

  const indexOf = (guest: Guest) => firstGuestIndex.value + guests.listed.value.indexOf(guest)

  function sendLobby(guest: Guest): void {
    const lobby = { rules: describeRules(rules.value), players: players.value, isMatchOn: isMatchOn.value }
    guest.connection?.send({ type: 'lobby', ...lobby, you: indexOf(guest) })
  }

  /** The open round is left out, since its clock sends it. A stand-in gets only what the owner has missed too. */
  function sendMissedRounds(guest: Guest): void {
    const device = deviceOf(guest)
    for (const round of guest.rounds.missedBy([device, guest.owner])) {
      if (round.id !== openRoundId.value)
        guest.connection?.send(guest.rounds.messageFor(device, 'missed', round))
    }
  }

  function clearSeats(): void {
    guests.all.value.forEach((guest) => { guest.seat = null })
  }

  function startMatch(): void {
    if (!canStart.value)
      return returnToLobby()
    clearSeats()
    guests.listed.value.forEach((guest) => { guest.seat = players.value[indexOf(guest)].seat })
    const names = players.value.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name)
    const setup = setupFor({ ...rules.value, seats: seats.value, seed: rules.value.seed ?? platform.newSeed() })
    const match = { ...newSeries(seats.value), live: { names, seat: isSpectating.value ? null : 0 } }
    open(screenToPlay({ ...setup, match }, platform.clock.date()))
  }

  function returnToLobby(): void {
    open(bookmark())
    clearSeats()
  }

  function countWin({ recorder, seating }: ClockOptions): void {
    const winningSeat = recorder.toRecord().match!.wins.indexOf(ROUNDS_TO_WIN)
    const winner = guests.all.value.find(({ seat }) => seat === winningSeat)
    if (winner)
      winner.wins++
    else if (seating.steeredSeats.includes(winningSeat))
      hostWins.value++
  }

  function useClock(options: ClockOptions) {
    function onEnd(wasRunning: boolean): void {
      countWin(options)
      options.onEnd(wasRunning)
    }
    // A match that every person has left would go on for ever, and keep newcomers waiting.
    watch(() => options.seating.steeredSeats.length + seated.value.length, people => people === 0 && returnToLobby())
    return useHostClock({ ...options, onEnd }, guests, () => hostName.value)
  }

  /** In a match there is no cursor, so the question itself can move on to the next guest. */
  function askToRemove(guest = chosenGuest.value ?? guests.listed.value[0]): void {
    const { value: listed } = guests.listed
    function onYes(): void {
      guests.remove(guest)
      changeWord()
      announce(guest, 'is removed. The link is new')
    }
    const askAboutNext = () => askToRemove(listed[(listed.indexOf(guest) + 1) % listed.length])
    const onNext = isMatchOn.value && listed.length > 1 ? askAboutNext : undefined
    question.value = { text: `Remove ${guest.name}?`, onYes, onNext }
  }

  function finishName(): void {
    hostName.value = freeName(core.rename(draftName.value ?? '') || 'Host', guests.named.value.map(({ name }) => name))
    draftName.value = null
  }

  function bookmark(): LobbyScreen {
    return { name: 'lobby', rules: rules.value }
  }

  guests.listen((guest, event) => {
    if (event.type === 'arrived') {
      sendLobby(guest)
      sendMissedRounds(guest)
    }
  })
  watch([isMatchOn, players, rules], () => guests.listed.value.forEach(sendLobby))

  return proxyRefs({
    isHost: true as const,
    rules: computed(() => describeRules(rules.value)),
    players,
    you: computed(() => firstGuestIndex.value - 1),
    problem: computed(() => failure.value ?? (isCrowded.value ? 'This board has no room for them all.' : null)),
    question,
    draftName,
    finishName,
    invitation,
    networkWarning: warning,
    news,
    isUnvisited,
    canStart,
    hasGuests: computed(() => guests.listed.value.length > 0),
    settings,
    chosenSetting: computed(() => settings.value.at(row.value)),
    chosenGuest: computed(() => chosenGuest.value && players.value[indexOf(chosenGuest.value)]),
    moveCursor: (by: number) => { cursor.value = (row.value + by + rowCount.value) % rowCount.value },
    changeSetting: (by: number) => { rules.value = settings.value[row.value].changed(by) },
    askToRemove: () => askToRemove(),
    showNextLink,
    startMatch,
    returnToLobby,
    useClock,
    canGoOn: () => !question.value && seated.value.some(({ connection }) => connection),
    bookmark,
  })
}
