- name: a second copy also heals
  p1: {hand: [Vision Of Hope], resources: 1, discard: [Vision Of Hope], battlefield: Field = battlefield, play: [Ace = character (damage 3)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Vision Of Hope, pick Ace]
  expect:
    Ace: damage 1
    p2: {pool: []}

- name: the first only removes
  p1: {hand: [Vision Of Hope], resources: 1, battlefield: Field = battlefield, play: [Ace = character (damage 3)]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Vision Of Hope
  expect:
    Ace: damage 3
    next: p2

- name: it needs the battlefield
  p1: {hand: [Vision Of Hope], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Vision Of Hope]

- name: a removal that is replaced heals nothing
  p1: {play: [A = character (damage 3)], hand: [It = 22063], discard: [Old = 22063], resources: 1, battlefield: Field = battlefield}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2RD]}
  steps:
    - p1: play It
  expect: {A: damage 3, p2: {pool: [2RD]}, next: p2}
