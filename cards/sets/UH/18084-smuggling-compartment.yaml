- name: it goes on vehicles
  p1: {play: [Major = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Hut = support], hand: [Smuggling Compartment], resources: 2}
  steps:
    - p1: play Smuggling Compartment
  expect: {Smuggling Compartment: on Tank}

- name: the vehicle's resource sides are safe
  p1: {play: [Major = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID - (dice 2), Smuggling Compartment (on Tank)], pool: [Tank 1R, Tank 2RD, Smuggling Compartment 2R, 3R]}
  p2: {hand: ["Sweep = event; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
  expect: {p1: {pool: [Tank 1R, Smuggling Compartment 2R]}}

- name: its own die is safe on a resource, and can still be resolved
  p1: {play: [Ship = support vehicle die 1R 2RD 1R 1R 1R 1R, Box = 18084 (on Ship)], pool: [Box 2R, Ship 2RD]}
  p2: {play: ["Trap = support; action: remove opponent.pool"]}
  turn: p2
  steps:
    - p2: use Trap
    - p1: resolve Box 2R
  expect: {p1: {pool: [], resources: 2}}
