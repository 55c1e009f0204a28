- name: his defeat rewards the opponent
  p1: {play: [Cornelius Evazan, Major = red character]}
  p2: {hand: ["Doom = event; play: defeat characters scoundrel"]}
  turn: p2
  steps:
    - p2: [play Doom, "yes"]
  expect: {p2: {resources: 2, hand: 2}}

- name: he trades a die for a die
  p1: {play: [Cornelius Evazan], pool: ["-"]}
  p2: {pool: [3MD]}
  steps:
    - p1: use Cornelius Evazan
  expect: {p1: {pool: []}, p2: {pool: []}}

- name: each of two opponents decides alone, and an empty deck still leaves the resources
  p1: {play: [Doc = 21030 (damage 11), Mate = character], pool: [1MD]}
  p2: {deck: [], hand: [Dodge]}
  p3: {}
  steps:
    - p1: [resolve 1MD, pick Doc]
    - p2: yes
    - p3: no
  expect: {p1: {resources: 0}, p2: {resources: 2, hand: 1}, p3: {resources: 0, hand: 0}}

- name: defeated under a new controller, he rewards his owner
  p1: {play: [Doc = 21030 (damage 11 owner p2), Mate = character], pool: [1MD]}
  p2: {play: [Foe = character]}
  steps:
    - p1: [resolve 1MD, pick Doc]
    - p2: yes
  expect: {p1: {resources: 0}, p2: {resources: 2, hand: 2}}
