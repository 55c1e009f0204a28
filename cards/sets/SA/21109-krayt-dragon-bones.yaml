- name: a cost of zero turns a die
  p1: {play: [Krayt Dragon Bones]}
  p2: {hand: [Ploy = event cost 0], pool: [2RD]}
  steps:
    - p1: [use Krayt Dragon Bones, side 1R]
  expect:
    Krayt Dragon Bones: exhausted
    p2: {pool: [1R]}

- name: one discards from a deck
  p1: {play: [Krayt Dragon Bones]}
  p2: {hand: [Ploy = event cost 1]}
  steps:
    - p1: [use Krayt Dragon Bones, pick p2]
  expect:
    p2: {deck: 9}

- name: two gains a resource
  p1: {play: [Krayt Dragon Bones]}
  p2: {hand: [Ploy = event cost 2]}
  steps:
    - p1: use Krayt Dragon Bones
  expect:
    p1: {resources: 1}

- name: three removes a die
  p1: {play: [Krayt Dragon Bones]}
  p2: {hand: [Ploy = event cost 3], pool: [2RD]}
  steps:
    - p1: use Krayt Dragon Bones
  expect:
    p2: {pool: []}

- name: an empty hand has no cost at all
  p1: {play: [Krayt Dragon Bones]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Krayt Dragon Bones
  expect:
    p2: {pool: [2RD]}
    next: p2

- name: a cost of four does nothing, and the card stays known
  p1: {play: [Krayt Dragon Bones]}
  p2: {hand: [Ploy = event cost 4], pool: [2RD]}
  steps:
    - p1: use Krayt Dragon Bones
  expect:
    Krayt Dragon Bones: exhausted
    p1: {resources: 0, sees: [Ploy]}
    p2: {pool: [2RD], deck: 10}
