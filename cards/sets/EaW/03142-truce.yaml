- name: everyone gains one and you act again
  p1: {hand: [Truce]}
  steps:
    - p1: play Truce
  expect:
    p1: {resources: 1}
    p2: {resources: 1}
    next: p1 extra

- name: all three players gain
  p1: {hand: [It = 17055]}
  p3: {resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {resources: 1}, p3: {resources: 2}, next: p1 extra}

- name: the reprint pays a player who has claimed
  p1: {hand: [It = 09149]}
  p2: {claimed: true}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {resources: 1}, next: p1 extra}
