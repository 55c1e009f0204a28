- name: the kill wins the battlefield and its claim
  p1: {play: [A = character, Target = 11024 (on Foe)], pool: [2RD]}
  p2: {battlefield: Valley = 12160, play: [Foe = character (damage 9), B = character], pool: [support 3RD]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes", ability Valley]
  expect: {battlefield: p1, p2: {pool: 0}, p1: {claimed: false}}

- name: a power action already used this round is used again
  p1: {play: [It = 11024 (on B)], pool: [2RD]}
  p2: {play: [B = character (damage 9), C = character], battlefield: "Field = battlefield; power action: gain 1 resource"}
  turn: p2
  steps:
    - p2: use Field
    - p1: [resolve 2RD, pick B, yes, ability Field]
  expect: {battlefield: p1, p1: {resources: 1, claimed: false}}

- name: the battlefield can be taken and its power action left unused
  p1: {play: [It = 11024 (on B), Gun = upgrade (on Pawn1)], pool: [2RD]}
  p2: {play: [B = character (damage 9), C = character], battlefield: 12157}
  steps:
    - p1: [resolve 2RD, pick B, yes, no]
  expect: {battlefield: p1, Gun: on Pawn1, next: p2}

- name: a battlefield that you already hold gives its claim ability
  p1: {play: [It = 11024 (on B)], pool: [2RD], battlefield: "Field = battlefield; claim: gain 1 resource"}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 2RD, pick B, yes, ability Field]
  expect: {battlefield: p1, p1: {resources: 1, claimed: false}}

- name: it takes the battlefield that the eliminated player held
  p1: {play: [It = 11024 (on A)], pool: [2RD]}
  p2: {play: [A = character (damage 9)], battlefield: "Field = battlefield; claim: gain 1 resource"}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick A, yes, ability Field]
  expect: {battlefield: p1, p1: {resources: 1}}
