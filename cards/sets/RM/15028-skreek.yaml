- name: rolling damage lets a resource remove an opposing damage die
  p1: {play: [Skreek, Jet = support vehicle], resources: 1}
  p2: {pool: [3MD, 1R]}
  luck: [2RD]
  steps:
    - p1: [activate Skreek, ability Skreek Piloting, "yes", "yes"]
  expect: {Jet: piloted, p1: {resources: 0}, p2: {pool: [1R]}}

- name: rolling anything else does not
  p1: {play: [Skreek], resources: 1}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [activate Skreek, ability Skreek Piloting]
  expect: {p2: {pool: [3MD]}, next: p2}
