const SERVICE_WORKER = 'service-worker.js'

interface TrustedTypes {
  createPolicy: (name: string, rules: { createScriptURL: (url: string) => string | null }) => unknown
}

/** The content security policy lets no text become a script's address, unless this rule accepts it. */
export function allowOwnWorkers(): void {
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes }
  const isOwn = (url: string) => url.startsWith('blob:') || url === SERVICE_WORKER
  trustedTypes?.createPolicy('default', { createScriptURL: url => isOwn(url) ? url : null })
}

/** Starts the site's service worker. temir-sg.html runs the same script, but has no manifest and no such worker. */
export function keepOffline(): void {
  // Browsers have no service workers on plain HTTP, and refuse them where they refuse storage. The game plays anyway.
  if (document.querySelector('link[rel=manifest]'))
    navigator.serviceWorker?.register(SERVICE_WORKER).catch(() => {})
}
