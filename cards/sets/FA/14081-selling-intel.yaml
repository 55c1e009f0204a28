- name: a dear card sells for two
  p1: {hand: [It = 14081], resources: 0}
  p2: {hand: [A = event cost 3 (detected), B = event]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 2}, A: not detected}

- name: a cheap one for one
  p1: {hand: [It = 14081], resources: 0}
  p2: {hand: [A = event cost 2 (detected)]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1}}

- name: nothing detected earns nothing
  p1: {hand: [It = 14081], resources: 0}
  p2: {hand: [A = event]}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}}
