- name: playing it gives another action, which can activate it
  p1: {hand: [Stap Droid], resources: 1}
  steps:
    - p1: [play Stap Droid, activate Stap Droid]
  expect:
    p1: {pool: 1}
    next: p2

- name: played by an effect, it still gives the action
  p1: {play: [Wat = 09022], hand: [It = 09032], resources: 1}
  steps:
    - p1: use Wat
  expect: {It: in play, next: p1 extra}

- name: the reprint ambushes, and its third side costs a resource
  p1: {play: [Old = 20194], hand: [It = 20194], pool: [Old 3ID1], resources: 2}
  steps:
    - p1: [play It, resolve Old 3ID1]
  expect: {Pawn2: damage 3, p1: {resources: 0}, next: p2}
