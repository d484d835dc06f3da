// What all of the viewer makes its elements with. Users' text is only ever set as text.
"use strict";
const byId = (id) => document.getElementById(id);

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

function draw(parent, tag, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

const teamColour = (who) => `var(--series${who.team % 6})`;
const marksOf = (who) => ["out", "acting", "target"].filter((mark) => who[mark]).join(" ");

const SEVERITIES = ["minor", "moderate", "major"];

// A box for each wound of this severity that can be borne. `key` says whether they are its own or its shield's.
function woundBoxes(who, key, severity) {
  const [taken, most] = [who.state[key][severity], who.full[key][severity]];
  const boxes = make("span", `boxes ${severity}`, ...Array.from({ length: most }, (_, n) => make("i", n < taken ? "marked" : "")));
  boxes.role = "img";
  boxes.title = boxes.ariaLabel = `${taken} of ${most} ${severity} wounds`;
  return boxes;
}

function token(who) {
  const element = make("span", `token ${marksOf(who)}`, who.token);
  element.title = who.state.name;
  element.style.setProperty("--team", teamColour(who));
  const wide = who.token.match(/[MWmw\u2e80-\u{10ffff}]/gu) ?? [];
  element.style.setProperty("--letters", [...who.token].length + wide.length / 2);
  return element;
}

function tokenOnTheMap(who) {
  const element = token(who);
  if (!who.full.wounds || who.out) return element;
  element.classList.add("boxed");
  element.append(make("span", "tally", ...SEVERITIES.map((severity) => woundBoxes(who, "wounds", severity))));
  return element;
}
