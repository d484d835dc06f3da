// A map of squares. It gives the function that puts the cast on it.
function buildGrid({ width, squares, zones }) {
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
  const entry = ({ look, mark, name, traits }) =>
    make("span", "", make("span", `square ${look}`, mark), traits.length ? `${name} (${traits.join(", ")})` : name);
  const walls = squares.some(([, number]) => !zones[number]) ? [{ look: "wall", mark: "", name: "wall", traits: [] }] : [];
  byId("legend").replaceChildren(...[...zones, ...walls].map(entry), make("span", "", "A square is 1.5 m."));

  const numbers = new Map(squares.map(([name], square) => [name, square]));
  // A figure keeps its element, so that it slides from square to square.
  const figures = new Map();
  return (present) => {
    const here = new Set(present.map((who) => who.number));
    for (const [number, figure] of figures) figure.hidden = !here.has(number);
    for (const who of present) {
      if (!figures.has(who.number)) figures.set(who.number, board.appendChild(make("span", "figure")));
      const [figure, square] = [figures.get(who.number), numbers.get(who.state.zone)];
      const place = { column: (square % width) + 1, row: Math.floor(square / width) + 1, span: who.span };
      for (const [key, value] of Object.entries(place)) figure.style.setProperty(`--${key}`, value);
      figure.style.zIndex = who.target ? 2 : who.out ? 0 : 1;
      figure.replaceChildren(tokenOnTheMap(who));
    }
  };
}
