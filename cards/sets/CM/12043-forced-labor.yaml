- name: the fallen character's die is rolled for its owner, and you resolve it for free
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD 3ID2 1Sh 1R - (damage 9), B = character]}
  luck: [3ID2]
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
    - expect: {p2: {pool: 1}}
    - p1: option 1
  expect: {B: damage 3, p2: {pool: []}}

- name: or you remove it
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD 3ID2 1Sh 1R - (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", option 2]
  expect: {B: damage 0, p2: {pool: []}}

- name: a die that cannot be resolved is removed
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD +3MD 1Sh 1R - (damage 9), B = character]}
  luck: [+3MD]
  steps:
    - p1: [resolve 1RD, pick A, "yes", option 1]
  expect: {B: damage 0, p2: {pool: []}}
