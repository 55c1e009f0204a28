- name: they lose a card
  p1: {play: [A = character, It = 09159 (on A)], pool: [It Sp]}
  p2: {hand: [X = event], resources: 2}
  steps:
    - p1: [resolve It Sp, option 1]
  expect:
    p2: {hand: [], resources: 2}

- name: they lose a resource
  p1: {play: [A = character, It = 09159 (on A)], pool: [It Sp]}
  p2: {hand: [X = event], resources: 2}
  steps:
    - p1: [resolve It Sp, option 2]
  expect:
    p2: {hand: 1, resources: 1}

- name: it needs a scoundrel host
  p1: {hand: [It = 09159], resources: 1}
  steps:
    - lacks: [play It]

- name: the opponent is chosen
  p1: {play: [A = character scoundrel, Unscrupulous (on A)], pool: [Unscrupulous Sp]}
  p2: {resources: 2, hand: [Filler]}
  p3: {resources: 2, hand: [Filler]}
  steps:
    - p1: [resolve Unscrupulous Sp, option 2, pick p3]
  expect: {p2: {resources: 2}, p3: {resources: 1}}
