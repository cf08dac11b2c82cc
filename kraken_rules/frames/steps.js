// Shows the frames that the engine wrote into the page. It knows no rules.

const ADDRESS_DELAY = 250; // milliseconds
let addressing;

class KrakenSteps extends HTMLElement {
  detour = null; // [step, choice] while a what-if is followed

  connectedCallback() {
    this.data = JSON.parse(this.part("script").textContent);
    this.menus = [...this.querySelectorAll("[data-menu]")];
    this.name = this.dataset.name || String([...document.querySelectorAll("kraken-steps")].indexOf(this) + 1);
    this.part("[data-step=next]").onclick = () => this.go(this.step + 1);
    this.part("[data-step=previous]").onclick = () => this.go(this.step - 1);
    this.part("[data-step=slider]").oninput = (event) => this.go(event.target.value - 1);
    this.part("[data-step=back]").onclick = () => {
      this.go(this.detour[0]);
      this.part("[data-step=next]").focus({ preventScroll: true });
    };
    this.part(".kraken-menus").onchange = (event) => this.go(event.target.dataset.menu === "show" ? 0 : this.step);
    this.part(".kraken-story").ontoggle = () => this.list(this.printing);
    const playOn = document.querySelector("#play-on")?.content.firstElementChild;
    if (playOn && this.dataset.name !== "replay" && !this.part(".kraken-controls").hidden) this.part(".kraken-words").after(playOn.cloneNode(true));
    this.reset();
    this.follow();
  }

  part(selector) {
    return this.querySelector(selector);
  }

  get example() {
    return this.data.runs[this.menus.map((menu) => menu.value).join("/")];
  }

  get choice() {
    return this.detour && this.example[this.detour[0]]?.choices[this.detour[1]];
  }

  get frames() {
    if (!this.choice) return this.example;
    return [...this.example.slice(0, this.detour[0] + 1), ...this.choice.frames];
  }

  get address() {
    const address = new URLSearchParams({ example: this.name, step: this.step + 1 });
    for (const menu of this.menus) address.set(menu.dataset.menu, menu.value);
    if (this.detour) address.set("if", this.detour.map((index) => index + 1).join("."));
    return `#${address}`;
  }

  // Where the practice page finds this step, and the seat that the reader has been watching.
  get position() {
    const seat = this.menus.find((menu) => menu.dataset.menu === "as");
    const address = new URLSearchParams({ from: document.body.dataset.page, example: this.name, step: this.step + 1 });
    address.set("setting", this.menus.filter((menu) => menu !== seat).map((menu) => menu.value).join("/"));
    if (this.detour) address.set("if", this.detour.map((index) => index + 1).join("."));
    if (Number(seat?.value)) address.set("seat", seat.value);
    return `#${address}`;
  }

  markup(...numbers) {
    return numbers.map((number) => this.data.markup[number]).join("");
  }

  go(step) {
    this.step = step;
    this.draw();
    for (const steps of everyExample()) steps.classList.toggle("kraken-idle", steps !== this);
    // The address waits for a pause: it costs half a step's time, and Safari limits how often it is set.
    clearTimeout(addressing);
    addressing = setTimeout(() => this.offsetParent && history.replaceState(null, "", this.address), ADDRESS_DELAY);
  }

  reset() {
    this.step = this.part("[data-step=slider]").defaultValue - 1;
    this.draw();
  }

  follow() {
    const address = new URLSearchParams(location.hash.slice(1));
    if (address.get("example") !== this.name) return;
    for (const menu of this.menus) {
      const value = address.get(menu.dataset.menu);
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
    }
    this.detour = address.get("if")?.split(".").map((number) => number - 1) ?? null;
    this.step = (parseInt(address.get("step"), 10) || 1) - 1;
    this.draw();
    this.scrollIntoView();
  }

  draw() {
    if (!this.choice?.frames.length || this.step <= this.detour[0]) this.detour = null;
    const last = this.frames.length - 1;
    this.step = Math.max(0, Math.min(this.step, last));
    const frame = this.frames[this.step];
    this.paint(frame.picture);
    this.part(".kraken-caption").innerHTML = this.markup(frame.caption);
    this.part(".kraken-verdict").replaceChildren();
    this.part("[data-step=previous]").setAttribute("aria-disabled", this.step === 0);
    this.part("[data-step=next]").setAttribute("aria-disabled", this.step === last);
    Object.assign(this.part("[data-step=slider]"), { max: last + 1, value: this.step + 1 });
    this.dataset.place = last === 0 ? "only" : this.step === last ? "last" : "";
    const link = this.part("[data-step=link]");
    link.textContent = `${this.step + 1}/${last + 1}`;
    link.href = this.address;
    if (this.part(".kraken-play-on")) this.part(".kraken-play-on").hash = this.position;
    this.part(".kraken-choices").hidden = !frame.choices.length;
    this.part(".kraken-choices b + div").replaceChildren(...frame.choices.map(this.button, this));
    this.part(".kraken-detour").hidden = !this.detour;
    this.part(".kraken-detour").dataset.right = this.choice?.right ?? "";
    if (this.detour) this.part(".kraken-detour span").innerHTML = this.markup(this.choice.label);
    this.list(false);
  }

  // Most parts stay from step to step, and laying the board out again is what takes the time.
  paint([opening, ...parts]) {
    const svg = this.part(".kraken-picture svg");
    const template = Object.assign(document.createElement("template"), { innerHTML: this.markup(opening) });
    for (const { name, value } of template.content.firstChild.attributes) {
      if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
    }
    svg.style.aspectRatio = svg.viewBox.baseVal.width / svg.viewBox.baseVal.height; // for when it is skipped
    const wanted = parts.slice(0, -1); // the last is the closing tag
    for (const part of [...svg.children]) if (!wanted.includes(part.number)) part.remove();
    wanted.forEach((number, index) => {
      if (svg.children[index]?.number === number) return;
      const part = Object.assign(document.createElementNS(svg.namespaceURI, "g"), { number, innerHTML: this.markup(number) });
      svg.insertBefore(part, svg.children[index] ?? null);
    });
    while (svg.children.length > wanted.length) svg.lastChild.remove();
  }

  button(choice, index) {
    const button = document.createElement("button");
    button.dataset.step = "choice";
    button.style.order = index;
    button.innerHTML = this.markup(choice.label);
    button.onclick = () => {
      if (choice.right !== null) this.dispatchEvent(new CustomEvent("answer", { bubbles: true, detail: choice.right }));
      if (choice.refusal === null) {
        this.detour = [this.step, index];
        // A right answer goes straight to the step that proves it.
        const proof = choice.right ? choice.frames.findIndex(({ caption }) => this.markup(caption).includes(`#rule-${this.dataset.rule}"`)) : 0;
        this.go(this.step + 1 + Math.max(proof, 0));
        this.part("[data-step=next]").focus({ preventScroll: true });
        this.part(".kraken-picture").scrollIntoView({ block: "nearest" });
      } else {
        button.className = "kraken-refused";
        this.part(".kraken-verdict").style.order = index; // right under its button
        this.part(".kraken-verdict").innerHTML = this.markup(choice.refusal);
        this.part(".kraken-verdict").scrollIntoView({ block: "nearest" });
      }
    };
    return button;
  }

  list(withPictures) {
    if (!this.part(".kraken-story").open) return;
    const item = (frame, index) =>
      `<li aria-current="${index === this.step}">` +
      (withPictures ? this.markup(...frame.picture) : "") +
      `<div>${this.markup(frame.caption)}</div></li>`;
    this.part(".kraken-story ol").innerHTML = this.frames.map(item).join("");
  }

  // On paper every step is laid out at once.
  print(printing) {
    if (printing === Boolean(this.printing)) return;
    const story = this.part(".kraken-story");
    if (printing) this.wasOpen = story.open;
    this.printing = printing;
    story.open = printing || this.wasOpen;
    this.list(printing);
  }
}

customElements.define("kraken-steps", KrakenSteps);

const everyExample = () => [...document.querySelectorAll("kraken-steps")];
const print = (printing) => everyExample().forEach((steps) => steps.print(printing));

function heightOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

addEventListener("hashchange", () => {
  clearTimeout(addressing);
  everyExample().forEach((steps) => steps.follow());
});
addEventListener("beforeprint", () => print(true));
addEventListener("afterprint", () => print(false));
matchMedia("print").onchange = (media) => print(media.matches);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!by || modified || event.target.matches("input, select, pre")) return;
  const inView = everyExample().filter((steps) => heightOnScreen(steps) > 0);
  const steps =
    inView.find((steps) => steps.contains(event.target)) ??
    inView.sort((a, b) => heightOnScreen(b) - heightOnScreen(a))[0];
  if (!steps) return;
  event.preventDefault();
  steps.go(steps.step + by);
});
