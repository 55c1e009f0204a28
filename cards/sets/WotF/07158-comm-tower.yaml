- name: with a plot the die gains one
  p1: {battlefield: Comm Tower, play: [Plan = plot], pool: [1R]}
  steps:
    - p1: [claim, ability Comm Tower]
  expect: {p1: {resources: 2}}

- name: an opponent's plot does not count
  p1: {battlefield: Comm Tower, pool: [1R]}
  p2: {play: [Plan = plot]}
  steps:
    - p1: [claim, ability Comm Tower]
  expect: {p1: {resources: 1}}

- name: an opposing plot adds nothing
  p1: {battlefield: "07158", pool: [2RD]}
  p2: {play: [Pawn2 = character, Plan = plot]}
  steps:
    - p1: [claim, ability Comm Tower, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: the die's cost is paid, and a modifier is not added
  p1: {battlefield: "07158", play: [A = character, Plan = plot], pool: [2RD1, +1RD], resources: 1}
  steps:
    - p1: [claim, ability Comm Tower, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [+1RD]}}
