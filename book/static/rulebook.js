// The rulebook's Print button.

import { one } from "./dom.js";

Object.assign(one("[data-print]"), { hidden: false, onclick: () => print() });
