- name: each bounty rolls in one of his dice
  p1: {play: [It = 12038 (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on It), X = downgrade bounty (on Foe), Y = downgrade bounty (on Foe), Z = downgrade (on Foe)], pool: [1MD]}
  p2: {play: [Foe = character health 1, B = character]}
  steps:
    - p1: [resolve 1MD, pick Foe, "yes", pick Gun die, "yes"]
  expect: {p1: {pool: 2}, next: p2}

- name: no bounty rolls none
  p1: {play: [It = 12038], pool: [1MD]}
  p2: {play: [Foe = character health 1, B = character]}
  steps:
    - p1: [resolve 1MD, pick Foe]
  expect: {next: p2}

- name: a character that sacrifices itself as it falls pays out only once
  source: FAQ, Obi-Wan Kenobi and Noble Sacrifice
  luck: [1R]
  p1: {play: [It = 12038 (elite), X = downgrade bounty (on Obi)], pool: [1MD]}
  p2: {play: [Obi = 02037 (damage 10), B = character], hand: [Noble Sacrifice]}
  steps:
    - p1: [resolve 1MD, pick Obi]
    - p2: "yes"
    - p2: pick B
    - p1: "yes"
  expect: {p1: {pool: 1}, next: p2}

- name: a bounty that is discarded before the defeat is not counted
  luck: [1R]
  p1: {play: [It = 12038 (elite), X = downgrade bounty (on Obi), Y = red downgrade bounty (on Obi)], pool: [1MD]}
  p2: {play: [Obi = 02037 (damage 10), B = character], hand: ["Free = blue event; play: discard cards red downgrade"]}
  steps:
    - p1: [resolve 1MD, pick Obi]
    - p2: "yes"
    - p1: "yes"
  expect: {p1: {pool: 1}, next: p2}

- name: an upgrade's die may come in, but not one that is in the pool already
  p1: {play: [It = 12038 (exhausted), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on It), X = downgrade bounty (on Foe), Y = downgrade bounty (on Foe)], pool: [It 1R, 2MD]}
  p2: {play: [Foe = character (damage 9), B = character]}
  luck: [Gun 3RD]
  steps:
    - p1: [resolve 2MD, pick Foe, "yes"]
  expect: {p1: {pool: [It 1R, Gun 3RD]}, next: p2}

- name: a bounty that sets itself aside as it leaves counts too
  p1: {play: [It = 12038 (exhausted), Cell = 13006B (on Foe)], pool: [2MD]}
  p2: {play: [Foe = character (damage 9), B = character]}
  luck: [It 1RD]
  steps:
    - p1: [resolve 2MD, pick Foe, "yes"]
  expect: {p1: {pool: [It 1RD]}, Cell: in aside}
