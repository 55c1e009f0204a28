- name: the host follows a red character
  p1: {play: [A = red character, B = red character, It = 02126 (on A)]}
  steps:
    - p1: [activate B, yes]
  expect:
    A: exhausted

- name: it does not follow a blue one
  p1: {play: [A = red character, B = blue character, It = 02126 (on A)]}
  steps:
    - p1: activate B
  expect:
    A: ready
    next: p2

- name: it needs a red host
  p1: {hand: [It = 02126], resources: 0}
  steps:
    - lacks: [play It]

- name: it does not follow an opponent's red character
  p1: {play: [A = red character, It = 02126 (on A)]}
  p2: {play: [B = red character]}
  turn: p2
  steps:
    - p2: activate B
  expect: {A: ready, next: p1}
