// A map of zones, in ranks. A link joins places of one rank or of the next, so it can keep to the gaps between them.
// `u` is measured from rank to rank and `v` along a rank, whichever way the ranks run on the screen.
const STUB = 9; // the straight end of a link, for its arrow
const PHONE = 480;
const LEAST_SCALE = 0.56; // a map that would have to be smaller than this scrolls
const LABEL = { letter: 6.5, height: 13 };

// It gives the function that puts the cast on the map.
function buildZones({ places, ranks, links, note }) {
  const rows = ranks.map((numbers, rank) => {
    const row = make("div", numbers.every((n) => !places[n].traits) ? "rank narrow" : "rank");
    numbers.forEach((number, position) => row.append(buildPlace(Object.assign(places[number], { rank, position }))));
    return row;
  });
  const neighbours = new Set();
  const ways = links.map((link) => {
    const [near, far] = [places[link.origin], places[link.to]].sort((a, b) => a.rank - b.rank || a.position - b.position);
    const isShort = near.rank === far.rank && far.position === near.position + 1 && !neighbours.has(near);
    if (isShort) neighbours.add(near);
    return { ...link, near, far, isShort, isReversed: near !== places[link.origin] };
  });
  const crowding = rows.map(() => 0);
  for (const way of ways) crowding[way.near.rank] += !way.isShort;
  rows.forEach((row, n) => row.style.setProperty("--gap", crowding[n] ? Math.min(9, 3.6 + 0.4 * crowding[n]) : n < rows.length - 1 ? 1.5 : 0));
  byId("ranks").replaceChildren(byId("links"), ...rows);
  const keys = [note, links.some((each) => each.is_one_way) && "An arrow is one way.", links.some((each) => !each.is_walked) && "A dotted link cannot be walked."];
  byId("legend").replaceChildren(...keys.filter(Boolean).map((words) => make("span", "", words)));

  const byName = new Map(Object.values(places).map((place) => [place.name, place]));
  let width, shape;
  return (present) => {
    for (const place of byName.values()) place.tokens.replaceChildren();
    for (const who of present) byName.get(who.state.zone).tokens.append(tokenOnTheMap(who));
    if (width !== (width = byId("ground").clientWidth)) fitToScreen(links.length > 0);
    const sizes = [...byName.values()].map(({ element }) => [element.offsetLeft, element.offsetTop, element.offsetHeight]);
    if (shape !== (shape = `${width} ${sizes}`)) drawLinks(ways, rows);
  };
}

function buildPlace(place) {
  place.tokens = make("div", "tokens");
  const words = place.traits ? [make("b", "", place.name), make("small", "", place.traits.join(", "))] : [];
  place.element = make("div", place.traits ? "place" : "place waypoint", ...words, place.tokens);
  place.element.title = place.name;
  return place.element;
}

function fitToScreen(hasLinks) {
  const ranks = byId("ranks");
  const widthIf = (direction) => {
    ranks.className = direction;
    return ranks.offsetWidth;
  };
  ranks.style.setProperty("--scale", 1);
  const room = widthIf("loose");
  if (!hasLinks) return;
  const [across, down] = [widthIf("across"), widthIf("down")];
  const direction = across < down || (across === down && room > PHONE) ? "across" : "down";
  for (let scale = 1; scale > LEAST_SCALE && widthIf(direction) > room; ) ranks.style.setProperty("--scale", (scale -= 0.05));
}

function drawLinks(ways, rows) {
  const svg = byId("links");
  svg.replaceChildren();
  const origin = svg.getBoundingClientRect();
  const turned = (pair) => (byId("ranks").className === "down" ? [pair[1], pair[0]] : pair);
  const box = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [[u, v], [depth, breadth]] = [turned([x - origin.x, y - origin.y]), turned([width, height])];
    return { u0: u, u1: u + depth, v0: v, v1: v + breadth, u: u + depth / 2, v: v + breadth / 2 };
  };
  const ranks = rows.map(box);
  const gaps = ranks.map((rank, n) => ({ u0: rank.u1, u1: ranks[n + 1]?.u0 ?? box(svg).u1, labels: [] }));
  for (const way of ways) for (const place of [way.near, way.far]) place.box = box(place.element);
  spreadEnds(ways.filter((way) => !way.isShort));

  const marker = { id: "arrow", viewBox: "0 0 10 10", refX: 9, refY: 5, markerWidth: 6, markerHeight: 6, orient: "auto-start-reverse" };
  draw(draw(svg, "marker", marker), "path", { d: "M0 0 10 5 0 10z" });
  const [lines, labels] = [draw(svg, "g", {}), draw(svg, "g", {})];
  for (const way of ways) {
    const gap = gaps[way.near.rank];
    const course = courseOf(way, gap, ranks[way.near.rank]);
    const [start, ...curve] = course.map((point) => turned(point).join(" "));
    const path = draw(lines, "path", { class: `link${way.is_walked ? "" : " barred"}`, d: `M${start}L${curve[0]}C${curve.slice(1, 4)}L${curve[4]}` });
    if (way.is_one_way) path.setAttribute(way.isReversed ? "marker-start" : "marker-end", "url(#arrow)");
    draw(path, "title", {}, way.words);
    const size = turned([LABEL.letter * way.length.length, LABEL.height]);
    const spot = way.isShort ? pointOn(course, 0.5) : freeSpot(course, size, gap);
    if (spot) draw(labels, "text", { x: turned(spot)[0], y: turned(spot)[1] }, way.length);
  }
}

// Each link gets a point of its own on a place's side, in an order that keeps the links from crossing there.
function spreadEnds(ways) {
  const sides = new Map();
  for (const way of ways) {
    for (const [end, place, other] of [["from", way.near, way.far], ["until", way.far, way.near]]) {
      const side = `${place.rank} ${place.position} ${other.rank < place.rank}`;
      const order = other.rank === place.rank ? 1e6 * Math.sign(other.box.v - place.box.v) - other.box.v : other.box.v;
      if (!sides.has(side)) sides.set(side, []);
      sides.get(side).push({ way, end, order, box: place.box });
    }
  }
  for (const ends of sides.values()) {
    ends.sort((a, b) => a.order - b.order);
    ends.forEach(({ way, end, box }, n) => (way[end] = box.v0 + ((box.v1 - box.v0) * (n + 1)) / (ends.length + 1)));
  }
}

// Six points: an end, the four of a Bézier curve, and the other end.
function courseOf({ near, far, from, until, isShort }, gap, rank) {
  if (isShort) return [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => [near.box.u, near.box.v1 + share * (far.box.v0 - near.box.v1)]);
  const [first, last] = [gap.u0 + STUB, gap.u1 - STUB];
  if (near.rank !== far.rank) {
    const middle = (first + last) / 2;
    return [[near.box.u1, from], [first, from], [middle, from], [middle, until], [last, until], [far.box.u0, until]];
  }
  // A loop that spans more of its rank swings wider, and so goes round the shorter ones.
  const bulge = first + (last - first) * (0.3 + (0.7 * Math.abs(until - from)) / (rank.v1 - rank.v0));
  return [[near.box.u1, from], [first, from], [bulge, from], [bulge, until], [first, until], [far.box.u1, until]];
}

function pointOn(course, t) {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => weights.reduce((sum, weight, n) => sum + weight * course[n + 1][axis], 0));
}

// For a link's length: within the gap, and clear of the others. In a tangle there may be none.
function freeSpot(course, size, gap) {
  const isFree = (spot) =>
    Math.min(spot[0] - gap.u0, gap.u1 - spot[0]) >= size[0] / 2 &&
    gap.labels.every((other) => [0, 1].some((axis) => Math.abs(spot[axis] - other.spot[axis]) > (size[axis] + other.size[axis]) / 2 + 2));
  const spot = [0.5, 0.62, 0.38, 0.74, 0.26, 0.86, 0.14].map((t) => pointOn(course, t)).find(isFree);
  if (spot) gap.labels.push({ spot, size });
  return spot;
}
