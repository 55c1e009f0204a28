- name: a spy removes a die
  p1: {play: [A = character spy], hand: [Boring Conversation Anyway], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Boring Conversation Anyway
  expect: {p2: {pool: 0}}

- name: it needs a spy
  p1: {hand: [Boring Conversation Anyway], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Boring Conversation Anyway
  expect: {p2: {pool: 1}}

- name: with only your own die about, it must go
  p1: {play: [Mole = character spy], hand: ["16097"], resources: 1, pool: [2RD]}
  steps:
    - p1: play Boring Conversation Anyway
  expect: {p1: {pool: []}}
