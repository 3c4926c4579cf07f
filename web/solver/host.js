// The worker's side of running someone's program. That worker has no origin, and does nothing else.

/** @import {PackedFiles} from "./protocol.js" */
/** @import {Outcome} from "./sandbox.js" */
// @ts-expect-error The build takes it in as text.
import HOST from "./host.py";
import { startPyodide, unpackFiles } from "./runtime.js";

const MOST_OUTPUT = 8 << 20;
/** So much is sent as it is written, since a program that hangs never reports. */
const BEGINNING = 2000;
const MOST_MEMORY = 768 << 20;
const WASM_PAGE = 1 << 16;
/** With no origin there is no storage. Without these there is no network, not even to this site. */
const WAYS_OUT = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "importScripts",
  "Worker",
  "FontFace",
  "caches",
];

function shutIn() {
  for (let holder = self; holder; holder = Object.getPrototypeOf(holder))
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  // A phone would end the whole tab. This way Python raises MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("Too much memory.");
    return grow.call(this, pages);
  };
}

/** Gathers what is written to one stream.
 * @param {(text: string) => void} onBeginning  Gets the text so far, while it is short.
 * @param {() => void} onFlood */
function createCapture(onBeginning, onFlood) {
  let [text, size, decoder] = ["", 0, new TextDecoder()];
  return {
    /** @param {Uint8Array} bytes */
    write(bytes) {
      if (size <= MOST_OUTPUT) {
        text += decoder.decode(bytes.slice(), { stream: true });
        if (size < BEGINNING) onBeginning(text.slice(0, BEGINNING));
        size += bytes.length;
        if (size > MOST_OUTPUT) onFlood();
      }
      return bytes.length;
    },
    take() {
      const taken = text;
      [text, size, decoder] = ["", 0, new TextDecoder()];
      return taken;
    },
  };
}

/** Starts Python, and from then on answers each message with the outcome of one run.
 * @param {PackedFiles} packed */
export async function hostPrograms(packed) {
  const files = await unpackFiles(packed);
  const pyodide = await startPyodide(files, { jsglobals: Object.create(null) });
  shutIn();
  pyodide.FS.writeFile("/tmp/library.zip", files["library.zip"]);
  // Some of the modules that it imports are only in the whole library.
  pyodide.runPython("import sys; sys.path.append('/tmp/library.zip')");

  /** @param {Partial<Outcome>} outcome */
  const report = (outcome) => self.postMessage({ output: output.take(), errors: errors.take(), ...outcome });
  const [output, errors] = ["output", "errors"].map((stream) =>
    createCapture(
      (text) => self.postMessage({ soFar: { [stream]: text } }),
      () => report({ has_flooded: true, isSpent: true }),
    ),
  );
  pyodide.setStdout({ write: output.write });
  pyodide.setStderr({ write: errors.write });
  const names = pyodide.toPy({});
  pyodide.runPython(HOST, { globals: names });

  self.onmessage = ({ data: { source, text } }) => {
    try {
      const [status, lacking] = names.get("run")(source, text).toJs();
      report({ status, lacking });
    } catch (error) {
      // The interpreter itself has ended: by `os._exit`, or as the browser's small stack overflowed.
      const { status } = /** @type {{status?: unknown}} */ (Object(error));
      report({
        ...(typeof status === "number" ? { status } : { status: 1, lacking: "stack" }),
        isSpent: true,
      });
    }
  };
  self.postMessage({ type: "ready" });
}
