// Shows the states and words that the page came with. It knows no rule.
const data = JSON.parse(byId("data").textContent);
const CHART = { left: 36, width: 394, top: 10, height: 90 };
const SECTION = 50; // lines
let fight, at, timer, placeCast, lines, cards;

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

// The place of the last entry whose event has come, or -1. Entries are in the order of their events.
function latestIn(entries) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle][0] <= at) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const current = (history) => history[latestIn(history)][1];

function currentCast() {
  const [actor, target] = [current(fight.actor), current(fight.target)];
  const everyone = fight.cast.map((who) => ({ ...who, ...current(who.history), acting: who.number === actor, target: who.number === target }));
  return everyone.filter((who) => who.state);
}

function woundTable(who) {
  const columns = Object.entries({ wounds: "Wounds", shield_wounds: "Shield" }).filter(([key]) => who.full[key]);
  const row = (label, cell) => make("tr", "", make("th", "", label), ...columns.map(cell));
  const heading = row("", ([, label]) => make("th", "", label));
  const rows = SEVERITIES.map((severity) => row(capitalized(severity), ([key]) => make("td", key, woundBoxes(who, key, severity))));
  return make("table", "rows", heading, ...rows);
}

function card(who) {
  const title = make("div", "", make("b", "", who.state.name), " ", make("small", "", who.state.team));
  const element = make("div", `card ${marksOf(who)}`, token(who), title);
  element.style.setProperty("--team", teamColour(who));
  for (const pool of ["might", "speed", "intellect", "health"].filter((each) => each in who.full)) {
    const fill = make("i", "");
    fill.style.width = `${(100 * Math.max(0, who.state[pool])) / who.full[pool]}%`;
    const figures = make("span", "", `${who.state[pool]}/${who.full[pool]}`);
    element.append(make("div", `pool ${pool}`, make("span", "", capitalized(pool)), make("span", "bar", fill), figures));
  }
  if (who.full.wounds) element.append(woundTable(who));
  element.append(make("div", "words", who.words));
  return element;
}

// Only those that have changed are made anew, which in a crowd are few.
function showCards(cast) {
  const looks = cast.map((who) => `${who.number} ${latestIn(who.history)} ${marksOf(who)}`);
  const shown = [...byId("cast").children];
  cast.forEach((who, n) => {
    if (!shown[n]) byId("cast").append(card(who));
    else if (looks[n] !== cards[n]) shown[n].replaceWith(card(who));
  });
  for (const spare of shown.slice(cast.length)) spare.remove();
  cards = looks;
}

// A map that is wider than the screen follows the action.
function follow() {
  const ground = byId("ground");
  const focus = (ground.querySelector(".target") ?? ground.querySelector(".acting"))?.getBoundingClientRect();
  const view = ground.getBoundingClientRect();
  if (focus && (focus.left < view.left || focus.right > view.right)) ground.scrollLeft += focus.left - view.left - view.width / 2;
}

const chartX = (event) => CHART.left + (CHART.width * event) / Math.max(1, fight.events);
const chartY = (share) => CHART.top + CHART.height * (1 - share);

function buildChart() {
  const svg = byId("chart");
  svg.replaceChildren();
  byId("odds").hidden = !fight.chances;
  if (!fight.chances) return;
  const { points, turning, method } = fight.chances;
  for (const share of [0, 0.5, 1]) {
    draw(svg, "line", { class: "rule", x1: CHART.left, x2: CHART.left + CHART.width, y1: chartY(share), y2: chartY(share) });
    draw(svg, "text", { x: CHART.left - 4, y: chartY(share) + 3, "text-anchor": "end" }, `${100 * share}%`);
  }
  const trace = (pick) => points.map((point) => `${chartX(point.at)},${chartY(pick(point))}`);
  draw(svg, "polygon", { class: "band", points: [...trace((p) => p.ci[0]), ...trace((p) => p.ci[1]).reverse()].join(" ") });
  draw(svg, "polyline", { class: "line", points: trace((p) => p.value).join(" ") });
  draw(svg, "line", { id: "now", class: "now", y1: chartY(1), y2: chartY(0) });
  for (const point of points) draw(svg, "circle", { class: "dot", cx: chartX(point.at), cy: chartY(point.value), r: 2 });
  let last = [-Infinity, 0];
  const buttons = turning.map((point, n) => {
    let [x, y] = [chartX(point.end), chartY(points.find((each) => each.at === point.end).value)];
    // Turns that follow one another would hide each other's numbers.
    if (x - last[0] < 14 && Math.abs(y - last[1]) < 14) y = last[1] + (last[1] > chartY(0.5) ? -14 : 14);
    last = [x, y];
    draw(svg, "circle", { class: "turning", cx: x, cy: y, r: 7 });
    draw(svg, "text", { x, y: y + 3.5 }, n + 1);
    const button = make("button", "", make("b", "", `${n + 1}. From ${point.swing}: `), point.text);
    button.onclick = () => jump(point.end);
    return button;
  });
  byId("turning").replaceChildren(...(buttons.length ? buttons : [make("p", "note", "No one turn clearly swung this fight.")]));
  byId("odds").lastElementChild.textContent = method;
}

// In sections, so that a step restyles one of them and not the whole of a long fight.
function buildStory() {
  lines = fight.lines.map(([event, depth, text]) => {
    const line = make("p", `depth${depth}`, text);
    line.dataset.event = event || "";
    line.onclick = () => jump(event);
    return line;
  });
  byId("story").replaceChildren();
  for (let n = 0; n < lines.length; n += SECTION) byId("story").append(make("div", "", ...lines.slice(n, n + SECTION)));
}

function show(event) {
  at = Math.max(0, Math.min(fight.events, event));
  const [scene, cast] = [current(fight.scene), currentCast()];
  showCards(cast);
  placeCast(cast.filter((who) => !who.state.left));
  follow();
  const tasks = Object.entries(scene.tasks ?? {}).map(([name, count]) => `${name}: successes ${count}`);
  const objects = Object.entries(scene.objects ?? {}).map(([name, word]) => `${name}: ${word}`);
  byId("scene").textContent = [...tasks, ...objects].join("; ");
  byId("scrub").value = at;
  byId("where").textContent = `Round ${scene.round}, event ${at} of ${fight.events}`;

  const story = byId("story");
  const told = latestIn(fight.lines);
  const line = lines[told];
  [...story.children].forEach((section, n) => section.classList.toggle("later", n * SECTION > told));
  story.querySelector(".current")?.classList.remove("current");
  line?.classList.add("current");
  story.scrollTop = line ? line.parentNode.offsetTop + line.offsetTop - 0.6 * story.clientHeight : 0;
  byId("latest").textContent = line?.textContent ?? "";
  if (fight.chances) {
    const chance = fight.chances.points.findLast((point) => point.at <= at).words;
    byId("odds").firstElementChild.textContent = `The chance that ${fight.chances.team} wins: ${chance}`;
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
  show(fight.lines[latestIn(fight.lines) + 1]?.[0] ?? fight.events);
  if (at === fight.events) return pause();
  byId("play").textContent = "Pause";
  timer = setTimeout(play, Number(byId("pace").value));
}

function openFight(number, event) {
  fight = data.fights[number];
  [...byId("fights").children].forEach((button, n) => button.setAttribute("aria-current", n === number));
  byId("scrub").max = fight.events;
  const isGrid = "squares" in fight.map;
  byId("ranks").hidden = isGrid;
  byId("board").hidden = !isGrid;
  placeCast = (isGrid ? buildGrid : buildZones)(fight.map);
  cards = [];
  buildChart();
  buildStory();
  jump(event);
}

const actions = {
  back: () => jump(at - 1),
  step: () => jump(at + 1),
  "turn-back": () => jump(fight.turns.findLast((start) => start < at) ?? 0),
  "turn-on": () => jump(fight.turns.find((start) => start > at) ?? fight.events),
  play() {
    if (timer !== undefined) return pause();
    if (at === fight.events) at = 0;
    play();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("scrub").oninput = (input) => jump(Number(input.target.value));
byId("chart").onclick = (click) => {
  const box = byId("chart").getBoundingClientRect();
  jump(Math.round(((((click.clientX - box.x) / box.width) * 440 - CHART.left) / CHART.width) * fight.events));
};
document.onkeydown = (key) => {
  const action = {
    ArrowLeft: key.shiftKey ? actions["turn-back"] : actions.back,
    ArrowRight: key.shiftKey ? actions["turn-on"] : actions.step,
    PageUp: actions["turn-back"],
    PageDown: actions["turn-on"],
    Home: () => jump(0),
    End: () => jump(fight.events),
    " ": () => key.repeat || actions.play(),
  }[key.key];
  if (!action || key.altKey || key.ctrlKey || key.metaKey) return;
  key.preventDefault();
  action();
};
// Some browsers press the button that has the focus as Space comes up. Enter still presses it.
document.addEventListener("keyup", (key) => key.key === " " && key.preventDefault());
// A phone changes the height as it scrolls, and that moves nothing.
let lastWidth = innerWidth;
window.onresize = () => lastWidth !== (lastWidth = innerWidth) && show(at);
window.onhashchange = () => /^#\d+$/.test(location.hash) && jump(Number(location.hash.slice(1)));

// What is on show, in the form of `affray replay --at N --json`.
window.shownState = () => ({ ...current(fight.scene), combatants: currentCast().map((who) => who.state) });

if (data.fights.length > 1) {
  data.fights.forEach((each, number) => {
    byId("fights").appendChild(make("button", "", `${number + 1}. ${each.name}`)).onclick = () => openFight(number, 0);
  });
}
openFight(0, data.at);
window.onhashchange();
