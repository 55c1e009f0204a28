- name: heals one for each of a kind
  p1: {hand: [It = 11110], resources: 2, play: [A = character ewok (damage 5), X = character ewok, Y = character jedi]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
    - offers: [done, pick X]
    - p1: [pick X, pick A]
  expect:
    A: damage 3
