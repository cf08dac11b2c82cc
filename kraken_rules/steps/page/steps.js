// Shows the frames that the engine wrote into the page. It knows no rules.

import { listSteps, listTurns, turnsOf } from "./contents.js";
import { Easel } from "./painter.js";
import { Player } from "./player.js";
import { entriesOf, Pool, unpackPage } from "./pool.js";
import { shareLink } from "./sharing.js";
import { drawChoices, reserveRoom } from "./words.js";

/**
 * @typedef {import("./pool.js").Frame} Frame
 */

const ADDRESS_DELAY = 250; // milliseconds
let addressing = 0;
let touches = 0;

export class KrakenSteps extends HTMLElement {
  /** @type {HTMLSelectElement[]} */
  menus = [];
  /** @type {number[] | null} The step and the choice, while a what-if is followed. */
  detour = null;
  /** @type {Frame[]} */
  frames = [];
  pool = /** @type {Pool} */ ({});
  player = /** @type {Player} */ ({});
  easel = /** @type {Easel} */ ({});
  name = "";
  step = 0;
  touched = 0; // the higher, the later
  whole = false;
  printing = false;
  wasOpen = false;
  /** @type {string | undefined} The setting and what-if that `frames` are for. */
  path;

  async connectedCallback() {
    if (this.name) return; // it has only been moved
    const own = this.querySelector("script");
    this.pool = new Pool(this, own ? await entriesOf(own) : []);
    this.menus = /** @type {HTMLSelectElement[]} */ ([...this.querySelectorAll("[data-menu]")]);
    this.name = this.dataset.name || String(everyExample().indexOf(this) + 1);
    this.toggleAttribute("data-chart", Boolean(this.one(".kraken-controls").hidden));
    this.easel = new Easel(this.one(".kraken-picture"));
    this.player = new Player(this);
    this.listen();
    // Nobody else could open a link to these.
    const readersOwn = ["replay", "try"].includes(this.name);
    const unlinkable = readersOwn || location.protocol === "file:";
    this.one("[data-step=share]").hidden = unlinkable;
    const playOn = document.querySelector("template#play-on");
    const playable = !readersOwn && !("chart" in this.dataset) && this.menus.length;
    if (playOn instanceof HTMLTemplateElement && playable) {
      this.one("[data-step=share]").after(playOn.content.cloneNode(true));
    }
    this.reset();
    this.follow();
  }

  listen() {
    this.one("[data-step=next]").onclick = () => {
      this.go(this.step + 1);
      if (this.dataset.story && "asking" in this.dataset) this.keepFocus();
    };
    this.one("[data-step=previous]").onclick = () => this.go(this.step - 1);
    this.slider.oninput = () => this.go(this.slider.valueAsNumber - 1);
    this.turns.onchange = () => {
      if (this.dataset.story) this.detour = null;
      this.go(Number(this.turns.value));
    };
    this.one("[data-step=back]").onclick = () => {
      this.go(this.detour?.[0] ?? this.step);
      this.keepFocus();
    };
    this.one(".kraken-easel").onclick = ({ target }) => {
      const index = /** @type {Element} */ (target).getAttribute("data-choice");
      if (index) this.one(`button[data-choice="${index}"]`)?.click();
    };
    this.one("[data-step=table]").onclick = () => {
      this.whole = !this.whole;
      this.drawPicture();
    };
    this.one("[data-step=share]").onclick = () => {
      shareLink(new URL(this.address, location.href).href, this.said);
    };
    for (const menu of this.menus) {
      menu.onchange = () => {
        menu.dataset.picked = "";
        for (const other of this.menus.filter((each) => !("picked" in each.dataset))) {
          other.value = this.usual(other);
        }
        this.go(menu.dataset.menu === "show" ? 0 : this.step);
      };
    }
    this.story.ontoggle = () => this.list();
    this.story.onclick = (event) => this.goToLine(event);
    this.story.onkeydown = (event) => {
      if (["Enter", " "].includes(event.key)) this.goToLine(event);
    };
    this.querySelector(".kraken-key")?.addEventListener("toggle", () => {
      this.one(".kraken-key ul").innerHTML = this.pool.key;
    });
  }

  /** @param {HTMLSelectElement} menu The journey, say, follows the number of players. */
  usual(menu) {
    return menu.getAttribute(`data-usual-${this.menus[0].value}`) ?? menu.value;
  }

  /** @param {string} selector */
  one(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  get slider() {
    return /** @type {HTMLInputElement} */ (this.one("[data-step=slider]"));
  }

  get turns() {
    return /** @type {HTMLSelectElement} */ (this.one("[data-step=turn]"));
  }

  get story() {
    return /** @type {HTMLDetailsElement} */ (this.one(".kraken-story"));
  }

  get said() {
    return this.one(".kraken-extras [role=status]");
  }

  get setting() {
    return this.menus.map((menu) => menu.value).join("/");
  }

  get choice() {
    return this.detour && this.pool.run(this.setting)[this.detour[0]]?.choices[this.detour[1]];
  }

  get frame() {
    return this.frames[this.step];
  }

  get place() {
    const place = new URLSearchParams({ example: this.name, step: String(this.step + 1) });
    if (this.detour) place.set("if", this.detour.map((index) => index + 1).join("."));
    return place;
  }

  get address() {
    const address = this.place;
    for (const menu of this.menus) address.set(menu.dataset.menu ?? "", menu.value);
    return `#${address}`;
  }

  // Where the practice page finds this step, and the seat that the reader has been watching.
  get position() {
    const seat = this.menus.find((menu) => menu.dataset.menu === "as");
    const others = this.menus.filter((menu) => menu !== seat);
    const address = this.place;
    address.set("setting", others.map((menu) => menu.value).join("/"));
    if (seat && Number(seat.value)) address.set("seat", seat.value);
    return `#from=${document.body.dataset.page}&${address}`;
  }

  /** @param {number} step */
  go(step) {
    this.step = step;
    this.touched = ++touches;
    this.draw();
    this.player.stepped();
    for (const steps of everyExample()) steps.classList.toggle("kraken-idle", steps !== this);
    // The address waits for a pause: it costs half a step's time, and Safari limits how often it is set.
    clearTimeout(addressing);
    addressing = setTimeout(() => {
      if (this.getClientRects().length) history.replaceState(history.state, "", this.address);
    }, ADDRESS_DELAY);
  }

  /** @param {Event} event */
  goToLine(event) {
    const line = /** @type {Element} */ (event.target).closest("[data-line]");
    if (!line) return;
    event.preventDefault();
    this.go(Number(line.getAttribute("data-line")));
    this.one("[data-step=next]").focus({ preventScroll: true });
    this.scrollIntoView();
  }

  // The button that was pressed may be gone.
  keepFocus() {
    const ways = this.querySelectorAll("[data-step=next], [data-step=back], [data-step=choice]");
    const inSight = /** @type {HTMLElement[]} */ ([...ways]).find((each) => each.offsetWidth);
    inSight?.focus({ preventScroll: true });
  }

  reset() {
    this.detour = null;
    this.step = Number(this.slider.defaultValue) - 1;
    this.touched = 0;
    this.draw();
  }

  follow() {
    // A chat takes the full stop or bracket after a link for a part of it. After a change of
    // language the address names several examples, the latest first.
    const places = location.hash.slice(1).replace(/[.,:;!?)\]]+$/, "").split(";");
    const named = places.map((place) => new URLSearchParams(place));
    const address = named.find((each) => each.get("example") === this.name);
    if (!address) return;
    for (const menu of this.menus) {
      const value = address.get(menu.dataset.menu ?? "") ?? "";
      if ([...menu.options].some((option) => option.value === value)) menu.value = value;
      if (menu.value !== this.usual(menu)) menu.dataset.picked = "";
    }
    this.detour = address.get("if")?.split(".").map((number) => Number(number) - 1) ?? null;
    this.step = (parseInt(address.get("step") ?? "", 10) || 1) - 1;
    this.touched = address === named[0] ? ++touches : 0.5;
    this.player.pause();
    this.draw();
    if (address === named[0] && this.dataset.story !== "path") this.scrollIntoView();
  }

  draw() {
    this.layPath();
    const last = this.frames.length - 1;
    this.step = Math.max(0, Math.min(this.step, last));
    const { frame, step } = this;
    this.drawPicture();
    this.one(".kraken-caption").innerHTML = frame.caption;
    setText(this.one(".kraken-turn span"), frame.turn);
    // A wrong answer is no step along a path.
    const along = this.dataset.story && this.detour
      ? [this.detour[0] + 1, this.pool.run("").length]
      : [step + 1, last + 1];
    setText(this.one("[data-step=count]"), along.join("/"));
    setText(this.said, "");
    this.turns.value = String(turnsOf(this.frames).filter((start) => start <= step).at(-1));
    this.one("[data-step=previous]").setAttribute("aria-disabled", `${step === 0}`);
    this.one("[data-step=next]").setAttribute("aria-disabled", `${step === last}`);
    Object.assign(this.slider, { max: last + 1, value: step + 1 });
    const place = last === 0 ? "only" : step === last ? "last" : "";
    if (this.dataset.place !== place) this.dataset.place = place;
    const playOn = this.one(".kraken-play-on");
    if (playOn) {
      Object.assign(playOn, { hash: this.position }).classList.toggle("over", frame.final);
    }
    this.toggleAttribute("data-asking", frame.choices.some(({ right }) => right !== null));
    drawChoices(this, frame.choices, this.one(".kraken-words"));
    this.markLine();
    this.dispatchEvent(new Event("step"));
  }

  // The example's frames, with those of the what-if that is being followed.
  layPath() {
    if (this.detour && (!this.choice?.frames.length || this.step <= this.detour[0])) {
      this.detour = null;
    }
    const path = `${this.setting} ${this.detour}`;
    if (path === this.path) return;
    this.path = path;
    const example = this.pool.run(this.setting);
    const left = this.detour ? example.slice(0, this.detour[0] + 1) : example;
    this.frames = [...left, ...this.choice?.frames ?? []];
    listTurns(this.turns, this.dataset.story ? example : this.frames);
    this.list();
    if (!this.detour) reserveRoom(this);
  }

  drawPicture() {
    const whole = this.whole && this.frame.hasTable;
    const next = this.touched && !this.whole ? this.frames[this.step + 1] : undefined;
    this.easel.show(this.frame.picture(whole), next?.picture(false));
    const button = this.one("[data-step=table]");
    if (button.getAttribute("aria-pressed") !== `${whole}`) {
      button.setAttribute("aria-pressed", `${whole}`);
      this.one(".kraken-picture").classList.toggle("kraken-whole", whole);
    }
    button.toggleAttribute("disabled", !this.frame.hasTable);
  }

  /**
   * A choice without steps of its own leads on along the example.
   * @param {number} index
   */
  take(index) {
    const { frames, proof } = this.frame.choices[index];
    if (frames.length) this.detour = [this.step, index];
    this.step += 1 + proof;
    this.draw();
  }

  list() {
    const lines = this.story.open
      ? listSteps(this.frames, this.printing ? this.easel.svg : null)
      : [];
    this.one(".kraken-story > div").replaceChildren(...lines);
    this.markLine();
  }

  markLine() {
    this.story.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.story.querySelector(`[data-line="${this.step}"]`)?.setAttribute("aria-current", "step");
  }

  /**
   * On paper every step is laid out at once.
   * @param {boolean} printing
   */
  layOut(printing) {
    if (printing === this.printing) return;
    if (printing) this.wasOpen = this.story.open;
    this.printing = printing;
    this.story.open = printing || this.wasOpen;
    this.list();
  }
}

/**
 * Only if it differs, since new text is laid out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function everyExample() {
  return /** @type {KrakenSteps[]} */ ([...document.querySelectorAll("kraken-steps")]);
}

/** @param {boolean} printing */
const layOut = (printing) => everyExample().forEach((steps) => steps.layOut(printing));

function start() {
  customElements.define("kraken-steps", KrakenSteps);
  addEventListener("hashchange", () => {
    clearTimeout(addressing);
    for (const steps of everyExample()) steps.follow();
  });
  addEventListener("beforeprint", () => layOut(true));
  addEventListener("afterprint", () => layOut(false));
  matchMedia("print").onchange = (media) => layOut(media.matches);
  matchMedia("(orientation: portrait)").onchange = () => {
    for (const steps of everyExample()) reserveRoom(steps);
  };
}

unpackPage().then(start);
