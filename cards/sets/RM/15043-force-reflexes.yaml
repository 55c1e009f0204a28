- name: a two removes dice worth three
  p1: {hand: [Force Reflexes], resources: 2, pool: [blue 2Sh]}
  p2: {pool: [2RD, 1RD, 3RD, 4RD]}
  steps:
    - p1: play Force Reflexes
    - lacks: [pick 4RD]
    - p1: pick 2RD
    - offers: [pick 1RD, done]
    - p1: pick 1RD
  expect: {p1: {pool: 1}, p2: {pool: [3RD, 4RD]}}

- name: it needs a blue die
  p1: {hand: [Force Reflexes], resources: 2, pool: [red 2Sh]}
  p2: {pool: [1RD]}
  steps:
    - p1: play Force Reflexes
  expect: {next: p2}

- name: a blue blank removes dice worth one, and may be among them
  p1: {hand: [It = 15043], resources: 2, pool: ["blue -"]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play It
    - offers: [pick -, pick 1RD, done]
