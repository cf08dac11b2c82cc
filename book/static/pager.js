// Shows a long page one part at a time: the ten-minute path, the quiz, or the table's tabs.

export function pager(parts, state, save, onShow) {
  function show(index) {
    state.part = Math.max(0, Math.min(Math.trunc(index) || 0, parts.length - 1));
    parts.forEach((part, each) => (part.hidden = each !== state.part));
    onShow(state.part);
  }

  function followLink() {
    const hash = location.hash.slice(1);
    const example = new URLSearchParams(hash).get("example");
    const target = [...document.querySelectorAll("kraken-steps")].find((steps) => steps.name === example) ??
      document.getElementById(hash);
    const index = parts.findIndex((part) => part.contains(target));
    show(index < 0 ? state.part : index);
    if (index >= 0) target.scrollIntoView();
  }

  addEventListener("hashchange", () => (followLink(), save()));
  followLink();
  return (index) => {
    history.replaceState(null, "", location.pathname);
    show(index);
    save();
  };
}
