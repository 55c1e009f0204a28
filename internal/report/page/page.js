"use strict";
document.documentElement.classList.add("js");
const byId = (id) => document.getElementById(id);

// Children that are strings become text, never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function sortBy(header) {
  const numeric = header.classList.contains("number");
  const was = header.getAttribute("aria-sort");
  const ascending = was ? was === "descending" : !numeric;
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = header.closest("table").tBodies[0];
  const sign = ascending ? 1 : -1;
  body.append(...[...body.rows].sort((rowA, rowB) => {
    const a = rowA.cells[header.cellIndex], b = rowB.cells[header.cellIndex];
    if (!numeric) return sign * a.textContent.localeCompare(b.textContent, undefined, { numeric: true });
    // Cells without a value go last either way.
    const missing = !("value" in a.dataset) - !("value" in b.dataset);
    return missing || sign * (a.dataset.value - b.dataset.value) || 0;
  }));
}
for (const header of document.querySelectorAll("th")) header.onclick = () => sortBy(header);

function showDeck() {
  for (const block of document.querySelectorAll("[data-deck]")) block.hidden = block.dataset.deck !== byId("deck").value;
}
if (byId("deck")) {
  byId("deck").onchange = showDeck;
  showDeck();
}

const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

function cardButton(card, className) {
  const button = element("button", className, card.title);
  button.setAttribute("popovertarget", `card-${card.entry}`);
  return button;
}

function tokens(card) {
  return [
    card.shields && count(card.shields, "shield"),
    card.resources && count(card.resources, "resource"),
    card.exhausted && "exhausted",
  ].filter(Boolean);
}

// chips shows a card, and then whatever is attached to it.
function chips(card) {
  const chip = cardButton(card, card.exhausted ? "chip exhausted" : "chip");
  const notes = [card.damage && `${card.damage} damage`, ...tokens(card)].filter(Boolean);
  if (notes.length) chip.append(" ", element("small", "", notes.join(", ")));
  return [chip, ...(card.attached ?? []).flatMap(chips)];
}

function character(card) {
  const damage = card.damage ?? 0, health = card.health ?? 0;
  const bar = element("div", "");
  bar.style.width = `${(100 * Math.max(health - damage, 0)) / Math.max(health, 1)}%`;
  return element("div", card.exhausted ? "character exhausted" : "character",
    cardButton(card, "link"), element("div", "health", bar),
    element("small", "", [`${health - damage} of ${health} health`, ...tokens(card)].join(" · ")),
    element("div", "row", ...(card.attached ?? []).flatMap(chips)));
}

// Rounding must not make a game look decided.
const percent = (chance) => `${chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

// across is a step's place on the plot of chances, from 0 to 100.
const across = (game, at) => (100 * at) / Math.max(game.steps.length - 1, 1);

function chanceLine(game, seat) {
  const line = document.createElementNS(byId("chances").namespaceURI, "polyline");
  line.classList.add(`seat-${seat + 1}`);
  line.setAttribute("points", game.steps.flatMap((step, at) => (step.chances ? [across(game, at), 100 - 100 * step.chances[seat]] : [])));
  return line;
}

function sideOf(side, seat, name, chance) {
  const row = (label, items) => (items.length ? element("div", "row", element("b", "", label), ...items) : "");
  const counts = [count(side.resources, "resource"), `${side.deck} in deck`, `${side.discards} discarded`, side.claimed && "has claimed"];
  return element("div", `side seat-${seat}`,
    element("h4", "", chance === undefined ? "" : element("span", "chance", `${percent(chance)} to win`), `Player ${seat}: ${name}`),
    element("p", "note", counts.filter(Boolean).join(" · ")),
    element("div", "row", ...(side.characters ?? []).map(character),
      ...(side.defeated ?? []).map((card) => element("div", "character defeated", cardButton(card, "link"), element("small", "", "defeated")))),
    row("In play", (side.others ?? []).flatMap(chips)),
    row("Hand", (side.hand ?? []).flatMap(chips)),
    row("Pool", (side.pool ?? []).map((die) => element("span", `die ${die.symbol}`, die.showing, element("small", "", die.card)))));
}

function startViewer(replays) {
  const tabs = [...document.querySelectorAll(".tabs button")], scrub = byId("scrub");
  let game;
  function show(place) {
    const last = game.steps.length - 1, at = Math.max(0, Math.min(place, last)), step = game.steps[at];
    scrub.value = at;
    byId("back").disabled = at === 0;
    byId("forward").disabled = at === last;
    byId("when").textContent = [step.round ? `Round ${step.round}` : "Set-up", `step ${at + 1} of ${last + 1}`, step.moment && `moment ${step.moment}`]
      .filter(Boolean).join(" · ");
    byId("action").textContent = step.text;
    byId("action").parentElement.className = `telling seat-${step.player}`;
    byId("effects").replaceChildren(...(step.effects ?? []).map((text) => element("li", "", text)));
    if (at === last) byId("effects").append(element("li", "", element("b", "", game.result)));
    byId("board").replaceChildren(...(step.after.sides ?? []).map((side, i) => sideOf(side, i + 1, game.players[i], step.chances?.[i])));
    byId("cursor").setAttribute("d", `M${across(game, at)} 0v100`);
  }
  function choose(index) {
    game = replays[index];
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", i === index));
    byId("why").textContent = game.why;
    byId("replay-command").textContent = game.command;
    scrub.max = game.steps.length - 1;
    byId("chance-lines").replaceChildren(...game.players.map((_, seat) => chanceLine(game, seat)));
    show(0);
  }
  tabs.forEach((tab, i) => (tab.onclick = () => choose(i)));
  byId("chances").onclick = (event) => {
    const box = byId("chances").getBoundingClientRect();
    show(Math.round((scrub.max * (event.clientX - box.left)) / box.width));
  };
  scrub.oninput = () => show(scrub.valueAsNumber);
  byId("back").onclick = () => show(scrub.valueAsNumber - 1);
  byId("forward").onclick = () => show(scrub.valueAsNumber + 1);
  byId("viewer").onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== scrub) show(scrub.valueAsNumber + by);
  };
  choose(0);
}
if (byId("viewer")) startViewer(JSON.parse(byId("replay-data").textContent));
