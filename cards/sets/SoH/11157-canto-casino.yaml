- name: equal values pay two
  p1: {battlefield: It = 11157, resources: 1, pool: [2RD], play: [A = character]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R, 1Sh]
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 2}

- name: twins pay three
  p1: {battlefield: It = 11157, resources: 1, pool: [2RD], play: [A = character]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R, 1R]
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 3}

- name: unequal values pay nothing
  p1: {battlefield: It = 11157, resources: 1, pool: [2RD], play: [A = character]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R, "-"]
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 0}

- name: one die is not enough
  p1: {battlefield: It = 11157, resources: 1, pool: [2RD], play: [A = character]}
  p2: {play: [B = character]}
  luck: [1R]
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 0}

- name: a side without a symbol matches in value only
  luck: ["+1*", 1R]
  p1: {battlefield: Canto Casino, play: [A = character, Walker = 11134], pool: ["Walker +2*", 2RD], resources: 1}
  steps:
    - p1: [use Canto Casino]
  expect: {p1: {resources: 2}}

- name: two blanks match, one of them an opponent's
  p1: {battlefield: It = 11157, pool: [2MD], resources: 1}
  p2: {pool: [3RD]}
  luck: ["-", "-"]
  steps:
    - p1: use It
  expect: {p1: {resources: 3}}
