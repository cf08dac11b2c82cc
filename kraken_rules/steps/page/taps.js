// One tap is one action. What a tap brings up often lies under the same finger, so for a moment
// a shield takes whatever else lands there.

// A block and no module: browsers run no module from a disk, or from a host that mislabels it.
{
  const DOUBLE_TAP = 400; // milliseconds
  const FINGERTIP = 56; // pixels
  const CONTROLS = "a, button, summary, [data-offer], [data-line], [data-choice], [type=checkbox]";
  // Quick taps on these are meant, and harmless.
  const REPEATABLE =
    ":not([data-story=path]) > * > [data-step=next], [data-step=previous], [data-practice=next], a.term, [data-again]";
  const LAST_LINK = "kraken-rules/last-link";

  /** @param {{x: number, y: number, at: number}} tap */
  const shield = ({ x, y, at }) => {
    const cover = document.createElement("div");
    cover.className = "kraken-shield";
    cover.style.left = `${x - FINGERTIP / 2}px`;
    cover.style.top = `${y - FINGERTIP / 2}px`;
    cover.style.width = `${FINGERTIP}px`;
    // This keeps the focus where it is, and phones from passing the tap to a button nearby.
    cover.addEventListener("mousedown", (event) => event.preventDefault());
    (document.querySelector("dialog[open]") ?? document.documentElement).append(cover);
    cover.animate(null, Math.max(0, at + DOUBLE_TAP - Date.now())).onfinish = () => cover.remove();
  };

  /** @param {(storage: Storage) => void} use */
  const acrossPages = (use) => {
    try {
      use(sessionStorage);
    } catch {
      // Without storage, only a tap on this page is shielded.
    }
  };

  addEventListener("click", (event) => {
    if (!event.detail || !(event.target instanceof Element)) return; // a key, or a script
    const control = event.target.closest(CONTROLS) ??
      event.target.closest("label")?.querySelector(CONTROLS);
    if (!control || control.matches(REPEATABLE)) return;
    const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
    shield(tap);
    if (control.matches("a")) acrossPages((kept) => kept.setItem(LAST_LINK, JSON.stringify(tap)));
  });

  // A saved page can open between the two taps.
  acrossPages((kept) => {
    const tap = JSON.parse(kept.getItem(LAST_LINK) ?? "null");
    kept.removeItem(LAST_LINK);
    if (tap && Math.abs(Date.now() - tap.at) < DOUBLE_TAP) shield(tap);
  });

  // A key that is held down is one press too.
  addEventListener("keydown", (event) => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    const again = event.repeat && event.key === "Enter";
    if (again && control && !control.matches(REPEATABLE)) event.preventDefault();
  });
}
