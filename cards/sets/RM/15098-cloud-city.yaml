- name: a pilot discards a free card and its owner may draw
  p1: {play: [A = character pilot], battlefield: It = 15098}
  p2: {hand: [Free = event, Dear = event cost 1]}
  steps:
    - p1: [use It]
    - p2: ["yes"]
  expect: {p2: {discard: [Free], hand: 2}}

- name: without a pilot you only look
  p1: {battlefield: It = 15098}
  p2: {hand: [Free = event]}
  steps:
    - p1: [use It]
  expect: {p1: {sees: [Free]}, p2: {hand: 1}, next: p2}
