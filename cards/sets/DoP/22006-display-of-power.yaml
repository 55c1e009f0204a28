- name: an exhausted upgrade rolls its die
  p1: {hand: [Display Of Power], resources: 1, play: [Monk = blue character, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on Monk)]}
  steps:
    - p1: play Display Of Power
  expect:
    Gun: exhausted
    p1: {pool: [Gun 2RD]}

- name: it needs a blue character
  p1: {hand: [Display Of Power], resources: 1, play: [Ace = red character, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on Ace)]}
  steps:
    - p1: play Display Of Power
  expect:
    Gun: ready
    p1: {pool: []}
