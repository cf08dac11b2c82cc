// Keeps the screen on while the narrator or the show runs.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * Gives whether the screen is now kept on: a device may refuse.
 * @param {boolean} on
 */
export async function keepAwake(on) {
  wanted = on;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
  return Boolean(await lock);
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
