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
