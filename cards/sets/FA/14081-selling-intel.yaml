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

- name: any opponent's detected card may be chosen, but none of your own
  p1: {hand: [It = 14081, Mine = event cost 4 (detected)]}
  p2: {hand: [A = event cost 1 (detected)]}
  p3: {hand: [B = support cost 5 (detected)]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {resources: 2}, A: detected, B: not detected, Mine: detected}
