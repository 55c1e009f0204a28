- name: it returns to hand when wrecked
  p1: {play: [Major = red character, ARC-170 Starfighter]}
  p2: {hand: ["Wreck = event; play: discard supports"]}
  turn: p2
  steps:
    - p2: play Wreck
    - p1: "yes"
  expect: {ARC-170 Starfighter: in hand}

- name: it may be let go
  p1: {play: [Major = red character, ARC-170 Starfighter]}
  p2: {hand: ["Wreck = event; play: discard supports"]}
  turn: p2
  steps:
    - p2: play Wreck
    - p1: "no"
  expect: {ARC-170 Starfighter: in discard}

- name: a stolen one goes back to its owner, and its mod is discarded
  p1: {play: [ARC-170 Starfighter (owner p2), M = upgrade mod (on ARC-170 Starfighter)], hand: ["X = event cost 0; play: discard you.supports"], pool: [ARC-170 Starfighter 2RD]}
  steps:
    - p1: [play X, yes]
  expect: {p2: {hand: [ARC-170 Starfighter]}, p1: {hand: 0, pool: 0}, M: in discard}
