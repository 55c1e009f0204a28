- name: turns anyone's die to another side
  p1: {play: [Ace = blue character], hand: [Use The Force], resources: 1, pool: [2R]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Use The Force
    - offers: [pick 2R, pick 3MD]
    - p1: pick 3MD
    - offers: [side 1MD, side 1RD, side 1Sh, side 1R, side -]
    - p1: side -
  expect:
    p2: {pool: ["-"]}

- name: nothing without a blue character
  p1: {hand: [Use The Force], resources: 1, pool: [2R]}
  steps:
    - p1: play Use The Force
  expect:
    p1: {pool: [2R]}
    next: p2

- name: an opponent's blue character or your blue support is not enough
  p1: {play: [Hut = blue support], hand: [It = 01149], pool: [2RD], resources: 1}
  p2: {play: [B = blue character]}
  steps:
    - p1: play It
  expect: {p1: {pool: [2RD]}, next: p2}

- name: an opponent's blue character cannot be spotted
  p1: {hand: [Use The Force], resources: 1}
  p2: {play: [Foe = blue character], pool: [2RD]}
  steps:
    - p1: play Use The Force
  expect: {p2: {pool: [2RD]}, next: p2}
