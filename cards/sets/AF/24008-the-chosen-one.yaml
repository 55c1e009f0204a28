- name: the lone Blue character die gains one
  p1: {hand: [Chosen = 24008], pool: [blue character 1R, red character 2R, blue upgrade 3R]}
  steps:
    - p1: play Chosen
  expect: {p1: {resources: 2}}

- name: two forbid it
  p1: {hand: [Chosen = 24008], pool: [blue character 1R, blue character 2R]}
  steps:
    - lacks: [play Chosen]

- name: a die that Ezra could borrow is not that die
  p1: {play: [Ezra = 09089], hand: [Chosen = 24008], pool: [blue character 1R]}
  p2: {pool: [blue character 3R], claimed: true}
  steps:
    - p1: play Chosen
  expect: {p1: {resources: 2}, p2: {pool: [3R]}}

- name: a lone modifier allows the play but is not resolved
  p1: {hand: [Chosen = 24008], pool: [blue character +1R, red character 2R]}
  steps:
    - p1: play Chosen
  expect:
    p1: {resources: 0, pool: 2, discard: [Chosen]}
