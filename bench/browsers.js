// Starts the browsers that the window's tests and its benchmark drive.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import puppeteer from 'puppeteer-core'

const COMMANDS = { chromium: ['chromium', 'chromium-browser', 'google-chrome'], firefox: ['firefox', 'firefox-esr'] }

/** Chromium does not start as root with its sandbox on. */
const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

/** Firefox would start a spare process, load a spare tab and take thumbnails, none of which a test uses. */
const FIREFOX_PREFS = {
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.pagethumbnails.capturing_disabled': true,
}

/** A headless `chromium` or `firefox` with a new profile, or `null` if there is none on PATH. */
export async function launchBrowser(name, chromiumArgs = []) {
  const files = process.env.PATH.split(delimiter).flatMap(folder => COMMANDS[name].map(file => join(folder, file)))
  const executablePath = files.find(existsSync)
  if (!executablePath)
    return null
  return name === 'firefox'
    ? puppeteer.launch({ executablePath, browser: 'firefox', extraPrefsFirefox: FIREFOX_PREFS })
    : puppeteer.launch({ executablePath, args: [...CHROMIUM_ARGS, ...chromiumArgs] })
}
