let asked = false;

/**
 * A browser may delete a site's storage, Safari after seven days without a visit, unless it has agreed to keep it.
 * @param {{mayPrompt?: boolean}} options  Firefox puts the question to the person, which must not interrupt a stroke.
 */
export function askToKeepStorage({ mayPrompt = false } = {}) {
  if (asked || (!mayPrompt && navigator.userAgent.includes("Firefox/"))) return;
  asked = true;
  // Plain http has no `storage`, and a page whose storage is blocked says so already.
  navigator.storage?.persist().catch(() => undefined);
}
