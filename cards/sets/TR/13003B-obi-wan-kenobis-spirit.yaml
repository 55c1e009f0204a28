- name: it goes aside instead of to the discard pile
  p1: {play: [Ben = 13003B]}
  p2: {play: ["Purge = support; action: discard opponents.supports"]}
  turn: p2
  steps:
    - p2: use Purge
  expect: {Ben: in aside}

- name: a blue character gains a shield and rerolls its own and its upgrades' dice
  p1:
    play: [Ben = 13003B, Luke = blue character die 1MD 2MD 3MD 1Sh 1R -, Han = yellow character, Saber = upgrade die 1MD 2MD 3MD 1Sh 1R - (on Luke)]
    pool: [Luke 1MD, Saber 1R, 1F]
  luck: [Saber 3MD]
  steps:
    - p1: use Ben
    - offers: [pick Luke 1MD, pick Saber 1R, done]
    - p1: pick Saber 1R
  expect: {Luke: shields 1, p1: {pool: [Luke 1MD, Saber 3MD, 1F]}}

- name: an opposing blue character can be shielded and have its dice rerolled
  p1: {play: [A = red character, Ghost = 13003B]}
  p2:
    play: [Foe = blue character die 1MD 2RD 3ID 1Sh 1R - (shields 3), Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Foe)]
    pool: [Foe 2RD, Gun 3ID]
  luck: [Foe 1R, Gun 1Sh]
  steps:
    - p1: [use Ghost, pick Foe 2RD, pick Gun 3ID]
  expect: {Foe: shields 3, p2: {pool: [Foe 1R, Gun 1Sh]}}
