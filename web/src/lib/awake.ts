/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepScreenOn(): () => void {
  // Plain HTTP has no wake lock, and nor has Safari before 16.4.
  if (!("wakeLock" in navigator)) return () => {};
  const wanted = new AbortController();
  const { signal } = wanted;
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask() {
    if (document.hidden || asking || (lock && !lock.released)) return;
    asking = true;
    // A phone that is saving its battery refuses.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) lock?.release();
  }

  // Hiding the page releases the lock, and Safari may give one only after a tap.
  for (const event of ["visibilitychange", "click"]) {
    document.addEventListener(event, ask, { signal });
  }
  ask();
  return () => {
    wanted.abort();
    lock?.release();
  };
}
