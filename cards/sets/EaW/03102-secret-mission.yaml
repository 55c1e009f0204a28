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
