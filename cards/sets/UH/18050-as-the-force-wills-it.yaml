- name: the blank cannot be rerolled
  p1: {play: [Monk = blue character], discard: [As The Force Wills It], resources: 1}
  p2: {pool: ["-", 2MD], hand: ["Shake = event; play: reroll you.pool"]}
  luck: [1R]
  steps:
    - p1: renew As The Force Wills It
    - p2: play Shake
  expect: {p2: {pool: ["-", 1R]}}

- name: it needs a blue character
  p1: {hand: [As The Force Wills It]}
  p2: {pool: ["-"], hand: ["Shake = event; play: reroll you.pool"]}
  luck: [1R]
  steps:
    - p1: play As The Force Wills It
    - p2: play Shake
  expect: {p2: {pool: [1R]}}

- name: renewed, it holds a die that is then turned
  p1: {play: [A = blue character], discard: [As The Force Wills It], resources: 1}
  p2: {pool: [B = -, 1F], hand: [Dodge]}
  steps:
    - p1: renew As The Force Wills It
    - p2: [resolve 1F, pick B -, side 1RD]
    - p1: pass
    - lacks: [reroll with Dodge]
    - expect: {As The Force Wills It: in aside, p1: {resources: 0}}
