- name: two of a kind give nothing
  p1: {hand: [It = 11143], play: [A = character, 2x X = character ewok, Y = character jedi]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 0}

- name: three give one
  p1: {hand: [It = 11143], play: [A = character, 3x X = character ewok]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 1}

- name: six give two
  p1: {hand: [It = 11143], play: [A = character, 6x X = character ewok]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 2}

- name: Grogu is spotted as a third apprentice
  p1: {play: [A = character apprentice, B = character apprentice, 24077], hand: [It = 11143]}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}}

- name: sharing in pairs is not enough, and supports and opponents do not count
  p1: {play: [A = character jedi leader, B = character leader pilot, C = character pilot jedi, S = support jedi], hand: [It = 11143]}
  p2: {play: [D = character jedi]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}}
