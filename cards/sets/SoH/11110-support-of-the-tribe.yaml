- name: heals one for each of a kind
  p1: {hand: [It = 11110], resources: 2, play: [A = character ewok (damage 5), X = character ewok, Y = character jedi]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
    - offers: [done, pick X]
    - p1: [pick X, pick A]
  expect:
    A: damage 3

- name: characters of different subtypes do not add up
  p1: {play: [A = character ewok (damage 5), B = character ewok leader, C = character leader, S = support ewok], hand: [It = 11110], resources: 2}
  p2: {play: [F = character ewok]}
  steps:
    - p1: [play It, pick A]
    - lacks: [pick C]
    - p1: [pick B, pick A]
  expect:
    A: damage 3
