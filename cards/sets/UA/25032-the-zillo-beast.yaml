- name: two resources grow it
  p1: {play: [The Zillo Beast], resources: 2}
  steps:
    - p1: use The Zillo Beast
  expect: {The Zillo Beast: dice 2, p1: {resources: 0}}

- name: one does not
  p1: {play: [The Zillo Beast], resources: 1}
  steps:
    - p1: use The Zillo Beast
  expect: {The Zillo Beast: dice 1}

- name: three dice is the limit
  p1: {play: [The Zillo Beast (dice 3)], resources: 2}
  steps:
    - p1: use The Zillo Beast
  expect: {The Zillo Beast: dice 3}

- name: the new die waits on the card, and the power action is spent
  p1: {play: [Ace = character, The Zillo Beast], resources: 4}
  steps:
    - p1: use The Zillo Beast
    - expect: {p1: {pool: []}}
    - p2: pass
    - lacks: [use The Zillo Beast]
    - p1: activate The Zillo Beast
  expect: {p1: {pool: 2, resources: 2}}
