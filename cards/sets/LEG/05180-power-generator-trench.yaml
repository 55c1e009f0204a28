- name: any die is turned
  p1: {battlefield: Power Generator Trench, pool: [1R]}
  p2: {pool: [A = 3MD]}
  steps:
    - p1: [claim, ability Power Generator Trench]
    - offers: [pick 1R, pick A 3MD]
    - p1: [pick A 3MD, side 1Sh]
  expect:
    p2: {pool: [A 1Sh]}

- name: the player who takes it turns the former controller's die
  p1: {play: [A = character]}
  p2: {battlefield: It = 05180, pool: [2RD]}
  steps:
    - p1: [claim, ability It, side -]
  expect: {p2: {pool: ["-"]}, battlefield: p1}
