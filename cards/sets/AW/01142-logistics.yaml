- name: a resource die of yours gives one more
  p1: {play: [Ace = red character], hand: [Logistics], pool: [blue 2R, 1R, +1R, 1Sh]}
  p2: {pool: [3R]}
  steps:
    - p1: play Logistics
    - offers: [resolve 2R, resolve 1R]
    - p1: resolve 2R
  expect:
    p1: {resources: 3}

- name: nothing without a red character
  p1: {hand: [Logistics], pool: [red 2R]}
  steps:
    - p1: play Logistics
  expect:
    p1: {resources: 0, pool: [2R]}

- name: a modifier or an opposing die cannot be resolved, and a cost is paid
  p1: {play: [A = red character], hand: ["01142"], pool: [+1R, 3R1], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: play Logistics
  expect:
    p1: {resources: 4, pool: [+1R]}

- name: a die that may be resolved as a resource will do
  p1: {play: ["A = red character die 1MD 1RD 1Sh 1R 1F -; ongoing: self.dice showing shield can resolve as resource"], hand: ["01142"], pool: [A 1Sh]}
  steps:
    - p1: play Logistics
  expect:
    p1: {resources: 2}

- name: the reprint resolves neither a lone modifier nor an opposing die
  card: "04035"
  p1: {play: [A = red character], hand: ["04035"], pool: [+2R]}
  p2: {pool: [1R]}
  steps:
    - p1: play Logistics
  expect: {p1: {resources: 0, pool: [+2R]}, p2: {pool: [1R]}}
