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
