// Shows the states and words that the page came with. It knows no rule, and sets users' text only as text.
"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const CHART = { left: 32, width: 398, top: 10, height: 90 };
let fight, at, timer;

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

function draw(parent, tag, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS(byId("chart").namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

const lastEvent = () => fight.frames.length - 1;
const isGrid = () => "squares" in fight.map;
const percent = (share) => `${Math.round(100 * share)}%`;
const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

// Each frame holds only what its event changed.
function frameAt(event) {
  const frame = {};
  for (let n = 0; n <= event; n++) Object.assign(frame, fight.frames[n]);
  return frame;
}

const castIn = (frame) => fight.cast.map((_, number) => frame[number]).filter(Boolean);

function token(who, isActing) {
  const { name, team } = who.state;
  const number = name.match(/ (\d+)$/);
  const initials = Array.from(name).slice(0, number ? 1 : 3).join("") + (number ? number[1] : "");
  const element = make("span", `token${who.out ? " out" : ""}${isActing ? " acting" : ""}`, initials);
  element.title = name;
  element.style.setProperty("--team", `var(--series${fight.teams.indexOf(team) % 6})`);
  return element;
}

function card(who, isActing) {
  const marker = token(who, false);
  const element = make("div", `card${who.out ? " out" : ""}${isActing ? " acting" : ""}`, marker, make("b", "", who.state.name));
  element.style.cssText = marker.style.cssText;
  for (const pool of ["might", "speed", "intellect", "health"].filter((each) => each in who.full)) {
    const fill = make("i", "");
    fill.style.width = percent(Math.max(0, Math.min(1, who.state[pool] / who.full[pool])));
    const figures = make("span", "", `${who.state[pool]}/${who.full[pool]}`);
    element.append(make("div", `pool ${pool}`, make("span", "", capitalized(pool)), make("span", "bar", fill), figures));
  }
  element.append(make("div", "words", who.words));
  return element;
}

function buildGrid() {
  const { width, squares, zones } = fight.map;
  const label = (text) => make("span", "label", text);
  const cells = [label(""), ...squares.slice(0, width).map(([name]) => label(name.slice(0, -1)))];
  squares.forEach(([name, number], square) => {
    const zone = zones[number];
    if (square % width === 0) cells.push(label(square / width + 1));
    cells.push(make("span", `square ${zone?.look ?? "wall"}`, zone?.mark ?? ""));
    cells.at(-1).title = `${name}: ${zone ? [zone.name, ...zone.traits].join(", ") : "wall"}`;
  });
  const board = byId("board");
  board.style.setProperty("--columns", width + 1);
  board.style.setProperty("--rows", squares.length / width + 1);
  board.replaceChildren(...cells);
  fight.map.figures = new Map();
  const entry = ({ look, mark, name, traits }) =>
    make("span", "", make("span", `square ${look}`, mark), traits.length ? `${name} (${traits.join(", ")})` : name);
  byId("legend").replaceChildren(...zones.map(entry), make("span", "", "A square is 1.5 m."));
}

// A figure keeps its element, so that it slides from square to square.
function placeFigures(cast, actor) {
  const { width, squares, figures } = fight.map;
  const present = cast.filter((who) => !who.state.left);
  for (const [name, figure] of figures) figure.hidden = !present.some((who) => who.state.name === name);
  for (const who of present) {
    const { name, zone } = who.state;
    if (!figures.has(name)) figures.set(name, byId("board").appendChild(make("span", "figure")));
    const figure = figures.get(name);
    const square = squares.findIndex(([each]) => each === zone);
    const place = { column: (square % width) + 1, row: Math.floor(square / width) + 1, span: who.span };
    for (const [key, value] of Object.entries(place)) figure.style.setProperty(`--${key}`, value);
    figure.style.zIndex = who.out ? 0 : 1;
    figure.replaceChildren(token(who, name === actor));
  }
}

function placeTokens(cast, actor) {
  for (const place of fight.map.places) {
    const here = cast.filter((who) => who.state.zone === place.name && !who.state.left);
    place.tokens.replaceChildren(...here.map((who) => token(who, who.state.name === actor)));
  }
  drawLinks();
}

function buildMap() {
  byId("ranks").hidden = isGrid();
  byId("grid").hidden = !isGrid();
  if (isGrid()) return buildGrid();
  const { places, ranks } = fight.map;
  for (const place of places) {
    place.tokens = make("div", "tokens");
    const words = place.waypoint ? [] : [make("b", "", place.name), make("small", "", place.traits.join(", "))];
    place.element = make("div", place.waypoint ? "place waypoint" : "place", ...words, place.tokens);
    place.element.title = place.name;
  }
  const rank = (own) => make("div", own.every((n) => places[n].waypoint) ? "rank narrow" : "rank", ...own.map((n) => places[n].element));
  byId("ranks").replaceChildren(byId("links"), ...ranks.map(rank));
}

function drawLinks() {
  const svg = byId("links");
  const origin = svg.getBoundingClientRect();
  svg.replaceChildren();
  for (const [one, other, length, isWalked] of fight.map.links) {
    const boxes = [one, other].map((n) => fight.map.places[n].element.getBoundingClientRect());
    const [[x1, y1], [x2, y2]] = boxes.map((box) => [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y]);
    // The label goes midway along the part of the line that neither place hides.
    const [near, far] = boxes.map((box) => Math.min(box.width / 2 / Math.abs(x2 - x1), box.height / 2 / Math.abs(y2 - y1)));
    const along = (near + 1 - far) / 2;
    draw(svg, "line", { x1, y1, x2, y2, class: isWalked ? "" : "barred" });
    draw(svg, "text", { x: x1 + along * (x2 - x1), y: y1 + along * (y2 - y1) + 4 }, length);
  }
}

const chartX = (event) => CHART.left + (CHART.width * event) / Math.max(1, lastEvent());
const chartY = (share) => CHART.top + CHART.height * (1 - share);

function buildChart() {
  const svg = byId("chart");
  svg.replaceChildren();
  byId("odds").hidden = !fight.chances;
  if (!fight.chances) return;
  const { points, turning, method } = fight.chances;
  for (const share of [0, 0.5, 1]) {
    draw(svg, "line", { class: "rule", x1: CHART.left, x2: CHART.left + CHART.width, y1: chartY(share), y2: chartY(share) });
    draw(svg, "text", { x: CHART.left - 4, y: chartY(share) + 3, "text-anchor": "end" }, percent(share));
  }
  const trace = (pick) => points.map((point) => `${chartX(point.at)},${chartY(pick(point))}`);
  draw(svg, "polygon", { class: "band", points: [...trace((p) => p.ci[0]), ...trace((p) => p.ci[1]).reverse()].join(" ") });
  draw(svg, "polyline", { class: "line", points: trace((p) => p.value).join(" ") });
  draw(svg, "line", { id: "now", class: "now", y1: chartY(1), y2: chartY(0) });
  const buttons = turning.map((point, n) => {
    const [x, y] = [chartX(point.end), chartY(points.find((each) => each.at === point.end).value)];
    draw(svg, "circle", { cx: x, cy: y, r: 7 });
    draw(svg, "text", { x, y: y + 3.5 }, n + 1);
    const swing = `${point.swing > 0 ? "+" : "\u2212"}${Math.round(100 * Math.abs(point.swing))} points`;
    const button = make("button", "", make("b", "", `${n + 1}. ${swing}: `), point.text);
    button.onclick = () => jump(point.end);
    return button;
  });
  byId("turning").replaceChildren(...(buttons.length ? buttons : [make("p", "note", "No one turn clearly swung this fight.")]));
  byId("odds").lastElementChild.textContent = method;
}

function buildStory() {
  const lines = fight.lines.map(([event, depth, text]) => {
    const line = make("p", `depth${depth}`, text);
    line.dataset.event = event || "";
    line.onclick = () => jump(event);
    return line;
  });
  byId("story").replaceChildren(...lines);
}

function show(event) {
  at = Math.max(0, Math.min(lastEvent(), event));
  const frame = frameAt(at);
  const actor = at < lastEvent() && fight.turns.findLast(([start]) => start <= at)?.[1];
  const cast = castIn(frame);
  byId("cast").replaceChildren(...cast.map((who) => card(who, who.state.name === actor)));
  (isGrid() ? placeFigures : placeTokens)(cast, actor);
  const tasks = Object.entries(frame.fight.tasks ?? {}).map(([name, count]) => `${name}: successes ${count}`);
  const objects = Object.entries(frame.fight.objects ?? {}).map(([name, word]) => `${name}: ${word}`);
  byId("scene").textContent = [...tasks, ...objects].join("; ");
  byId("scrub").value = at;
  byId("where").textContent = `Round ${frame.fight.round}, event ${at} of ${lastEvent()}`;

  const story = byId("story");
  const line = story.children[fight.lines.findLastIndex(([number]) => number <= at)];
  story.querySelector(".current")?.classList.remove("current");
  line?.classList.add("current");
  story.scrollTop = line ? line.offsetTop - 0.6 * story.clientHeight : 0;
  byId("latest").textContent = line?.textContent ?? "";
  if (fight.chances) {
    const chance = fight.chances.points.findLast((point) => point.at <= at).value;
    byId("odds").firstElementChild.textContent = `The chance that ${fight.chances.team} wins: ${percent(chance)}`;
    for (const end of ["x1", "x2"]) byId("now").setAttribute(end, chartX(at));
  }
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  byId("play").textContent = "Play";
}

function jump(event) {
  pause();
  show(event);
}

// Playing goes from one told line to the next, since bookkeeping has nothing to show.
function play() {
  show(fight.lines.find(([number]) => number > at)?.[0] ?? lastEvent());
  if (at === lastEvent()) return pause();
  byId("play").textContent = "Pause";
  timer = setTimeout(play, Number(byId("pace").value));
}

function openFight(number, event) {
  fight = data.fights[number];
  [...byId("fights").children].forEach((button, n) => button.setAttribute("aria-current", n === number));
  byId("scrub").max = lastEvent();
  buildMap();
  buildChart();
  buildStory();
  jump(event);
}

const actions = {
  back: () => jump(at - 1),
  step: () => jump(at + 1),
  "turn-back": () => jump(fight.turns.findLast(([start]) => start < at)?.[0] ?? 0),
  "turn-on": () => jump(fight.turns.find(([start]) => start > at)?.[0] ?? lastEvent()),
  play() {
    if (timer !== undefined) return pause();
    if (at === lastEvent()) at = 0;
    play();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("scrub").oninput = (input) => jump(Number(input.target.value));
byId("chart").onclick = (click) => {
  const box = byId("chart").getBoundingClientRect();
  jump(Math.round(((((click.clientX - box.x) / box.width) * 440 - CHART.left) / CHART.width) * lastEvent()));
};
document.onkeydown = (key) => {
  const action = {
    ArrowLeft: key.shiftKey ? actions["turn-back"] : actions.back,
    ArrowRight: key.shiftKey ? actions["turn-on"] : actions.step,
    PageUp: actions["turn-back"],
    PageDown: actions["turn-on"],
    Home: () => jump(0),
    End: () => jump(lastEvent()),
    " ": key.target.tagName === "BUTTON" ? undefined : actions.play,
  }[key.key];
  if (!action || key.altKey || key.ctrlKey || key.metaKey || key.target.tagName === "SELECT") return;
  key.preventDefault();
  action();
};
window.onresize = () => isGrid() || drawLinks();
window.onhashchange = () => /^#\d+$/.test(location.hash) && jump(Number(location.hash.slice(1)));

// What is on show, in the form of `affray replay --at N --json`.
window.shownState = () => ({ ...frameAt(at).fight, combatants: castIn(frameAt(at)).map((who) => who.state) });

if (data.fights.length > 1) {
  data.fights.forEach((each, number) => {
    byId("fights").appendChild(make("button", "", `${number + 1}. ${each.name}`)).onclick = () => openFight(number, 0);
  });
}
openFight(0, data.at);
window.onhashchange();
