- name: renewed, it heals a foe and removes their die
  p1: {play: [A = blue character], discard: [Touch = 23050], resources: 1}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (damage 2)], pool: [B 3RD, character 1R]}
  steps:
    - p1: renew Touch
  expect: {B: damage 1, p2: {pool: [1R]}, Touch: in aside}

- name: an unhurt foe keeps the die
  p1: {play: [A = blue character], hand: [Touch = 23050]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD]}
  steps:
    - p1: play Touch
  expect: {p2: {pool: 1}}

- name: only the healed character's own die goes
  p1: {play: [A = blue character], hand: [23050]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (damage 1), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [B 1RD, Gun 3RD]}
  steps:
    - p1: play Healing Touch
  expect: {B: damage 0, p2: {pool: [Gun 3RD]}}
