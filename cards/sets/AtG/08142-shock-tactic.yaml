- name: every copy goes
  p1: {hand: [Shock Tactic], resources: 2}
  p2: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (dice 2), U = unique character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R, A 1F, U 1R]}
  steps:
    - p1: [play Shock Tactic, pick A 1R]
  expect: {p2: {pool: [U 1R]}, next: p1 extra}

- name: copies go from every opponent's pool, and not from yours
  p1: {play: [Mine = 01002], hand: [It = 08142], pool: [Mine 1RD], resources: 2}
  p2: {play: [A = 01002], pool: [A 2RD]}
  p3: {play: [B = 01002], pool: [B 1RD]}
  steps:
    - p1: [play It, pick A 2RD]
  expect: {p1: {pool: 1}, p2: {pool: 0}, p3: {pool: 0}, next: p1 extra}

- name: a die that cannot be removed is no way out
  p1: {hand: [It = 08142], resources: 2}
  p2: {play: ["Safe = support die 1MD 2RD 3ID 1Sh 1R -; ongoing: self.dice cannot be removed", Open = support die 1MD 2RD 3ID 1Sh 1R -], pool: [Safe 1R, Open 2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [Safe 1R]}, next: p1 extra}
