- name: a die is rerolled and resolved
  p1: {battlefield: Tipoca City, pool: ["-"]}
  p2: {pool: [1MD]}
  luck: [1R]
  steps:
    - p1: [use Tipoca City, "yes"]
  expect: {p1: {resources: 1, pool: []}}

- name: the opponent is made to resolve theirs
  p1: {battlefield: Tipoca City}
  p2: {pool: [3MD]}
  luck: [1Sh]
  steps:
    - p1: [claim, ability Tipoca City, "yes"]
    - p2: pick Pawn2
  expect: {Pawn2: shields 1, p2: {pool: []}}

- name: a die that its owner cannot pay for stays in the pool
  p1: {battlefield: It = 18102, resources: 3}
  p2: {play: [B = character die 3RD1 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  luck: [3RD1]
  steps:
    - p1: [claim, ability It]
  expect: {p2: {pool: [B 3RD1]}, p1: {resources: 3}}

- name: the claimer decides whether, and the owner at whom
  p1: {battlefield: It = 18102}
  p2: {pool: [1R]}
  luck: [1RD]
  steps:
    - p1: [claim, ability It, "yes"]
    - p2: pick Pawn1
  expect: {Pawn1: damage 1}
