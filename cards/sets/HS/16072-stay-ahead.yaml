- name: claiming turns a die into damage
  p1: {play: [Stay Ahead], pool: ["-"], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: 0}}

- name: the opponent's claim does not
  p1: {play: [Stay Ahead], pool: ["-"], battlefield: Field = battlefield}
  turn: p2
  steps:
    - p2: claim
  expect: {next: p1}

- name: claiming a battlefield already held counts, and any character can be hit
  p1: {play: [Stay Ahead], battlefield: Hill = battlefield, pool: ["-"]}
  p2: {pool: [1R]}
  steps:
    - p1: [claim, "yes"]
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn2
  expect: {Pawn2: damage 2, p1: {pool: []}, p2: {pool: 1}}
