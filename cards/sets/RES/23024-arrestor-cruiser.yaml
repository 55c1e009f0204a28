- name: it arrives and hampers the opponent
  p1: {hand: [Cruiser = 23024], resources: 4}
  p2: {play: [Tank = support], resources: 2}
  steps:
    - p1: [play Cruiser, "yes"]
  expect: {Tank: exhausted, p2: {resources: 1}}

- name: a vehicle returns cheaply with its die
  p1: {play: [Cruiser = 23024], pool: [Cruiser Sp], discard: [Tank = support vehicle cost 2 die 1RD 2RD 3RD 1Sh 1R -], resources: 1}
  luck: [3RD]
  steps:
    - p1: [resolve Cruiser Sp, ability Cruiser]
  expect: {p1: {resources: 0, pool: [Tank 3RD]}}

- name: a leader gets three shields
  p1: {play: [Cruiser = 23024, A = character leader], pool: [Cruiser Sp]}
  steps:
    - p1: [resolve Cruiser Sp, ability Cruiser 2]
  expect: {A: shields 3}

- name: the resource is lost though there is no support to exhaust
  p1: {hand: [Cruiser = 23024], resources: 4}
  p2: {resources: 2}
  steps:
    - p1: [play Cruiser, yes]
  expect: {p2: {resources: 1}}

- name: the resource is lost by an opponent who has one
  p1: {hand: [Cruiser = 23024], resources: 4}
  p2: {play: [Tank = support]}
  p3: {resources: 2}
  steps:
    - p1: [play Cruiser, yes]
  expect: {Tank: exhausted, p3: {resources: 1}}
