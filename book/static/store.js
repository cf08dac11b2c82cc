// What a page keeps on this device. The format is described in docs/formats.md.

const FORMAT = 1;
const kind = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

function warn(trouble) {
  const note = document.querySelector("#kept");
  note.textContent = trouble ? note.dataset[trouble] : "";
}

// Returns the saved state, or a copy of `fresh`, and the function that saves it.
export function keep(name, fresh) {
  const key = `kraken-rules/${document.body.dataset.game}/${name}`;
  const state = structuredClone(fresh);
  let text = null;
  let newer = false;
  try {
    text = localStorage.getItem(key);
  } catch {
    warn("blocked");
  }
  try {
    const saved = text === null ? { format: FORMAT } : JSON.parse(text);
    newer = saved.format > FORMAT;
    const fields = Object.keys(fresh).filter((field) => field in saved);
    if (saved.format !== FORMAT || fields.some((field) => kind(saved[field]) !== kind(fresh[field]))) throw saved;
    for (const field of fields) state[field] = saved[field];
  } catch {
    warn(newer ? "newer" : "damaged");
    if (!newer) write(`${key}/damaged`, text); // set aside, in case somebody can mend it
  }
  // What a newer version of the site wrote is not ours to overwrite.
  return [state, () => newer || write(key, JSON.stringify({ format: FORMAT, ...state }))];
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    warn(error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}
