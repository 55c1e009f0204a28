- name: a removed damage die deals one back
  p1: {hand: [Lightsaber Reflection], resources: 1, play: [Ace = character, Old Lightsaber = upgrade (on Ace), Robe = upgrade (on Ace)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Lightsaber Reflection, pick Pawn2]
  expect:
    Old Lightsaber: exhausted
    Pawn2: damage 1
    p2: {pool: []}

- name: another die deals nothing
  p1: {hand: [Lightsaber Reflection], resources: 1, play: [Ace = character, Old Lightsaber = upgrade (on Ace)]}
  p2: {pool: [2R]}
  steps:
    - p1: play Lightsaber Reflection
  expect:
    p2: {pool: []}
    next: p2

- name: a die that is saved from removal deals nothing back
  p1: {play: [A = character, Lightsaber (on A)], hand: [It = 22085], resources: 1}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2RD]}
  steps:
    - p1: play It
  expect: {Lightsaber: exhausted, B: damage 0, p2: {pool: [2RD]}, next: p2}
