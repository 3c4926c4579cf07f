// How much a search may hold. A phone ends a tab that grows too large, with no error to catch.

/** Half the bridge's own budget. */
const HANDHELD_MIB = 256;
/** WebAssembly ends at twice this. */
const MOST_MIB = 2048;

/** Safari does not tell a device's memory, so phones and tablets are known by their pointer. */
const isHandheld = () => matchMedia("(pointer: coarse)").matches;

/** The fields that every request gets. */
export function deviceLimits() {
  return isHandheld() ? { memory_limit: HANDHELD_MIB } : {};
}

/** In MiB, for a search that has the tab to itself: a quarter of a computer's memory, or an eighth of a phone's. */
export function mostMemory() {
  const gibibytes = "deviceMemory" in navigator && Number(navigator.deviceMemory);
  if (!gibibytes) return isHandheld() ? HANDHELD_MIB : MOST_MIB;
  return Math.min((gibibytes * 1024) / (isHandheld() ? 8 : 4), MOST_MIB);
}
