- name: a character die rerolled by an effect turns low
  turn: p2
  luck: [3ID]
  p1: {play: [Noti Villager]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 1R], hand: ["Spin = event; play: reroll dice"]}
  steps:
    - p2: play Spin
    - p1: yes
    - offers: [side 1MD, side 2RD, side 1Sh, side 1R, side -]
    - p1: side -
  expect: {Noti Villager: exhausted, p2: {pool: [Foe -]}}

- name: the reroll action is left alone
  turn: p2
  p1: {play: [Noti Villager]}
  p2: {pool: [character 1R], hand: [Filler]}
  steps:
    - p2: reroll with Filler
  expect: {next: p1}

- name: an opponent's reroll symbol lets it blank their character die
  turn: p2
  p1: {play: [It = 24082]}
  p2: {play: [B = character die 1RD 3RD 3MD 4MD 2R -], pool: [1Re, B 1RD]}
  luck: [4MD]
  steps:
    - p2: [resolve 1Re, pick B 1RD]
    - p1: yes
    - offers: [side 1RD, side 2R, side -]
    - p1: side -
  expect: {It: exhausted, p2: {pool: [B -]}}
