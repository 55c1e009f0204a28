- name: a melee die blocks its value
  turn: p2
  p1: {play: [Kit Fisto], pool: [Kit Fisto 2MD, 1MD]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Kit Fisto]
    - p1: [yes]
  expect: {Kit Fisto: damage 1, p1: {pool: [1MD]}}

- name: it can be declined
  turn: p2
  p1: {play: [Kit Fisto], pool: [Kit Fisto 2MD]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Kit Fisto]
    - p1: [no]
  expect: {Kit Fisto: damage 3, p1: {pool: 1}}
