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

- name: an exhausted upgrade cannot pay
  p1: {play: [A = blue character, U = upgrade die 1RD 1MD 1R 1Sh 1F - (exhausted on A)], hand: [It = 22006], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, next: p2}

- name: a die that is in the pool already is not rerolled
  p1: {play: [A = blue character, U = upgrade die 5RD 1MD 1R 1Sh 1F - (on A)], pool: [U -], hand: [It = 22006], resources: 1}
  steps:
    - p1: play It
  expect: {U: exhausted, p1: {pool: [U -]}}
