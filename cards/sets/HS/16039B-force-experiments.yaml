- name: a blue ability in either discard pile is set aside for its die
  p1: {play: [Foe = red character, Lab = 16039B], discard: [Push = blue upgrade ability die 1R 2R 3R 1Sh 1F -, Saber = blue upgrade weapon]}
  p2: {discard: [Pull = blue upgrade ability die 1R 2R 3R 1Sh 1F -, Trick = yellow upgrade ability]}
  luck: [2R]
  steps:
    - p1: use Lab
    - offers: [pick Push, pick Pull]
    - p1: pick Pull
    - p2: pass
    - lacks: [use Lab]
    - p1: resolve Pull 2R
  expect: {p1: {resources: 2, pool: []}, p2: {aside: [Pull]}}

- name: losing a character frees the child to the other side
  p1: {pool: [2RD]}
  p2: {play: [Foe = red character (damage 8), Scout = red character, Lab = 16039B (owner p1)]}
  steps:
    - p1: [resolve 2RD, pick Foe]
  expect: {Lab: character controller p1 ready damage 0 health 6 titled Grogu}

- name: two losses at once flip it twice
  source: Part 7, Triggered abilities
  p1: {hand: ["Blast = event cost 0; play: deal 2 to opponents.characters"]}
  p2: {play: [A = red character (damage 8), B = red character (damage 8), Scout = red character, Lab = 16039B (owner p1)]}
  steps:
    - p1: play Blast
    - p2: ability Lab
  expect: {Lab: controller p1 titled Force Experiments}

- name: an opposing loss changes nothing
  p1: {play: [Foe = red character, Lab = 16039B], pool: [2RD]}
  p2: {play: [A = red character (damage 8), Scout = red character]}
  steps:
    - p1: [resolve 2RD, pick A]
  expect: {Lab: controller p1 titled Force Experiments}

- name: the child changes sides without meeting his jailer's own Grogu
  p1: {pool: [2RD]}
  p2: {play: [Foe = red character (damage 8), Twin = 16039A, Lab = 16039B (owner p1)]}
  steps:
    - p1: [resolve 2RD, pick Foe]
  expect: {Lab: controller p1 titled Grogu, Twin: controller p2 titled Grogu, next: p2}

- name: a borrowed die uses its special and is then gone
  p1: {play: [Foe = red character, Lab = 16039B]}
  p2: {discard: ["Pull = blue upgrade ability die Sp 2R 3R 1Sh 1F -; special: gain 3 resources"]}
  luck: [Sp]
  steps:
    - p1: use Lab
    - p2: pass
    - p1: resolve Pull Sp
  expect: {p1: {resources: 3, pool: []}, p2: {resources: 0, aside: [Pull]}}
