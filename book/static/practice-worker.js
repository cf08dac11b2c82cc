// Runs the Python package off the page's thread. Requests and answers are JSON text.

const here = (path) => new URL(path, import.meta.url).href;
const bridges = {};
let bridgeTo;

// Pyodide fetches its own files. Counting what passes gives the progress bar.
function countDownloads(total) {
  const plain = fetch;
  let loaded = 0;
  globalThis.fetch = async (...request) => {
    const response = await plain(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        postMessage({ progress: (loaded += chunk.length) / total });
        stream.enqueue(chunk);
      },
    });
    // Not every static server knows this type, and the browser insists on it.
    const headers = response.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(response.body.pipeThrough(counter), { headers });
  };
}

async function start({ game, lang, runtime }) {
  countDownloads(runtime.bytes);
  const folder = here(`../${runtime.pyodide}/`);
  const archive = fetch(here(`../${runtime.package}`)).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const [pyodide, files] = await Promise.all([loadPyodide({ indexURL: folder, createPyodideModule }), archive]);
  pyodide.unpackArchive(files, "zip");
  bridgeTo = (service) => (bridges[service] ??= pyodide.pyimport(`kraken_rules.steps.${service}.bridge`).Bridge(game, lang));
}

// Pyodide only logs some failures to start, and would leave the page waiting.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...what) => instantiate(...what).catch((error) => postMessage({ crash: String(error) }));
addEventListener("unhandledrejection", ({ reason }) => postMessage({ crash: String(reason) }));
addEventListener("message", async ({ data }) => {
  try {
    postMessage({ answer: bridgeTo ? bridgeTo(data.service)(data.request) : (await start(data), "{}") });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
});
