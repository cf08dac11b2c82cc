// A term links to the glossary. A tap, the pointer or the keyboard shows its meaning in place.

const bubble = document.querySelector("#meaning");
let leaving;

function explain(term) {
  clearTimeout(leaving);
  const link = bubble.querySelector("a");
  link.textContent = term.dataset.term;
  link.href = term.href;
  bubble.querySelector("span").textContent = term.dataset.meaning;
  bubble.togglePopover(true);
  const { left, bottom } = term.getBoundingClientRect();
  const room = document.documentElement.clientWidth - bubble.offsetWidth - 8;
  bubble.style.left = `${Math.max(8, Math.min(left, room))}px`;
  bubble.style.top = `${bottom + scrollY + 4}px`;
}

const leave = () => (leaving = setTimeout(() => bubble.togglePopover(false), 300));
const byMouse = (act) => (event) => event.pointerType === "mouse" && act();

for (const term of document.querySelectorAll("a.term")) {
  term.setAttribute("aria-description", term.dataset.meaning);
  term.onpointerenter = byMouse(() => explain(term));
  term.onpointerleave = byMouse(leave);
  term.onfocus = () => explain(term);
  term.onblur = leave;
  term.onclick = (event) => {
    if (!event.detail) return; // Enter, when the meaning is already showing, goes on to the glossary
    event.preventDefault();
    explain(term);
  };
}
bubble.onpointerenter = () => clearTimeout(leaving);
bubble.onpointerleave = byMouse(leave);
