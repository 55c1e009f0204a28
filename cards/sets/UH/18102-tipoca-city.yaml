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
