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
