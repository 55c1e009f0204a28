- name: right
  p1: {play: [A = character], hand: [It = 03102], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [name gray]
  expect:
    p1: {resources: 6}
    p2: {deck: 9}

- name: wrong
  p1: {play: [A = character], hand: [It = 03102], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [name red]
  expect:
    p1: {resources: 5}

- name: gray can be named
  p1: {hand: [It = 03102]}
  p2: {deck: [A = gray event, B = red event]}
  steps:
    - p1: [play It, name gray]
  expect: {A: in discard, p1: {resources: 1}}

- name: an empty deck pays nothing
  p1: {hand: [It = 03102]}
  p2: {deck: []}
  steps:
    - p1: [play It, name gray]
  expect: {p1: {resources: 0}}
