- name: removing damage shields the character
  p1: {play: [Hero = blue character die 1MD 2RD 3ID 1Sh 1R -, Ally = red character die 1MD 2RD 3ID 1Sh 1R -], hand: [Shielding Stance], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Shielding Stance, pick 3MD]
  expect: {Hero: exhausted shields 1, p2: {pool: []}}

- name: another symbol gives no shield
  p1: {play: [Hero = blue character die 1MD 2RD 3ID 1Sh 1R -], hand: [Shielding Stance], resources: 1}
  p2: {pool: [3R]}
  steps:
    - p1: [play Shielding Stance, pick 3R]
  expect: {Hero: shields 0, p2: {pool: []}}

- name: an exhausted character cannot pay
  p1: {play: [Hero = blue character die 1MD 2RD 3ID 1Sh 1R - (exhausted)], hand: [Shielding Stance], resources: 1}
  p2: {pool: [3R]}
  steps:
    - p1: play Shielding Stance
  expect: {p2: {pool: 1}}

- name: the die that was just rolled can be the one removed
  p1: {play: [A = blue character die 1RD 2RD 2ID 1Sh 1R -], hand: [It = 24051], resources: 1}
  luck: [2ID]
  steps:
    - p1: play It
  expect: {A: shields 1 exhausted, p1: {pool: 0}}
