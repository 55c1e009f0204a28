- name: the kill wins the battlefield and its claim
  p1: {play: [A = character, Target = 11024 (on Foe)], pool: [2RD]}
  p2: {battlefield: Valley = 12160, play: [Foe = character (damage 9), B = character], pool: [support 3RD]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes", ability Valley]
  expect: {battlefield: p1, p2: {pool: 0}, p1: {claimed: false}}
