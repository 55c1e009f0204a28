- name: the lone Blue character die gains one
  p1: {hand: [Chosen = 24008], pool: [blue character 1R, red character 2R, blue upgrade 3R]}
  steps:
    - p1: play Chosen
  expect: {p1: {resources: 2}}

- name: two forbid it
  p1: {hand: [Chosen = 24008], pool: [blue character 1R, blue character 2R]}
  steps:
    - lacks: [play Chosen]
