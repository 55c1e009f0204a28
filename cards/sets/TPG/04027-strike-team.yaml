- name: a rich opponent makes it cheaper
  p1: {hand: [Strike Team], resources: 5}
  p2: {resources: 3}
  steps:
    - p1: [play Strike Team]
  expect: {p1: {resources: 1}, next: p1 extra}

- name: two resources do not
  p1: {hand: [Strike Team], resources: 5}
  p2: {resources: 2}
  steps:
    - p1: [play Strike Team]
  expect: {p1: {resources: 0}}
