- name: blue upgrades are paid for and rolled in
  p1: {play: [A = blue character, B = red character], hand: [Endow, K = blue upgrade cost 1 die 1RD 2RD 3MD 1Sh 1R -, L = blue upgrade cost 2 die 1RD 2RD 3MD 1Sh 1R -, M = red upgrade], replaced: true, resources: 9}
  steps:
    - p1: play Endow
    - offers: [pick K, pick L, done]
    - p1: [pick K, pick L, pick L]
  expect:
    K: on A
    L: on A
    p1: {resources: 5, pool: 2}

- name: an upgrade that cannot be paid for stays in hand, and the other is still rolled
  p1: {play: [A = blue character], hand: [Endow, K = blue upgrade cost 2 die 1RD 2RD 3MD 1Sh 1R -, L = blue upgrade cost 1 die 1RD 2RD 3MD 1Sh 1R -], replaced: true, resources: 3}
  steps:
    - p1: [play Endow, pick K, pick L, pick K]
  expect:
    K: on A
    p1: {resources: 0, pool: 1, hand: [L]}

- name: a card that Secret Mission set aside can be among them
  p1: {play: [A = blue character], hand: ["14045", Endow, K = blue upgrade cost 1 die 1RD 2RD 3MD 1Sh 1R -], resources: 3}
  p2: {hand: [Filler (detected)]}
  steps:
    - p1: [play Secret Mission, pick K]
    - p2: pass
    - p1: [play Endow, pick K]
  expect:
    K: on A
    p1: {resources: 0, pool: 1}

- name: Vergence can take an ability as a blue character would
  p1: {play: [A = blue character, V = 23090], hand: [Endow, K = blue upgrade ability cost 1 die 1RD 2RD 3MD 1Sh 1R -], resources: 2}
  steps:
    - p1: [play Endow, pick V, pick K]
  expect: {K: on V, p1: {resources: 0, pool: 1}}

- name: of two copies of a unique upgrade only one stays, and the exhausted bearer is no obstacle
  p1: {play: [A = blue character (exhausted)], hand: [Endow, 2x 08071], replaced: true, resources: 7}
  steps:
    - p1: [play Endow, pick Qui-Gon Jinn's Lightsaber, pick Qui-Gon Jinn's Lightsaber, pick Qui-Gon Jinn's Lightsaber]
  expect: {p1: {pool: 1, play: 2}}
