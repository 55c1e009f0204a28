- name: a shield becomes a resource
  p1: {play: [A = character (shields 2)], hand: [Adapt]}
  steps:
    - p1: play Adapt
  expect:
    A: shields 1
    p1: {resources: 1}

- name: an opposing shield will not do
  p1: {hand: [Adapt]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: play Adapt
  expect:
    A: shields 2
    p1: {resources: 0}

- name: only a shielded character can pay, and just one shield
  p1: {play: [A = character, B = character (shields 3)], hand: [It = 05100]}
  steps:
    - p1: play It
  expect:
    B: shields 2
    p1: {resources: 1}
