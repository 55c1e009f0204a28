- name: only a die of two or more is raised
  p1: {play: [It = 09057], pool: [2R, 1MD]}
  steps:
    - p1: use It
  expect:
    p1: {resources: 3, pool: [1MD]}

- name: a lone modifier and a die that cannot be paid for are passed over
  p1: {play: [It = 09057], pool: [+2MD, 3MD1, 2R]}
  steps:
    - p1: use It
  expect: {p1: {resources: 3, pool: 2}}
