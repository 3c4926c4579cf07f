const STALL_MS = 30_000;

/**
 * Unlike a script element, this tells its progress, and gives up on a connection that has gone silent.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onChunk
 * @returns {Promise<string>}
 */
export async function downloadScript(address, cache, onChunk) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  try {
    const { ok, body } = await fetch(address, { cache, signal: stall.signal });
    if (!ok || !body) throw new Error("The host refused.");
    const reader = body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      onChunk(read.value.length);
    }
    return await new Blob(chunks).text();
  } catch (cause) {
    const problem = stall.signal.aborted ? "stopped arriving" : "could not be loaded";
    throw new Error(`${address} ${problem}.`, { cause });
  } finally {
    clearTimeout(timer);
  }
}
