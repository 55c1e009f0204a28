- name: the lower roll takes the damage, even yours
  p1: {battlefield: Substrata, play: [Ace = character die 1R 1R 1R 1R 1R 1R], pool: [Ace 1R, upgrade 1Sh]}
  p2: {play: [Foe = character die 2R 2R 2R 2R 2R 2R], pool: [Foe 2R]}
  steps:
    - p1: use Substrata
  expect:
    Ace: damage 1
    Foe: damage 0

- name: you break a tie
  luck: [Foe 1F]
  p1: {battlefield: Substrata, play: [Ace = character die 1R 1R 1R 1R 1R 1R], pool: [Ace 1R]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -], pool: [Foe 2MD]}
  steps:
    - p1: use Substrata
    - offers: [pick Ace, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 1

- name: one reroll alone deals nothing
  p1: {battlefield: Substrata}
  p2: {play: [Foe = character die 2R 2R 2R 2R 2R 2R], pool: [Foe 2R]}
  steps:
    - p1: use Substrata
  expect:
    Foe: damage 0

- name: an opposing die that cannot be rerolled leaves only yours, and no damage
  p1: {battlefield: 21113, play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1RD]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, 21010], pool: [B 1RD]}
  luck: [A 3RD]
  steps:
    - p1: use Substrata
  expect: {A: damage 0, B: damage 0, p1: {pool: [A 3RD]}}

- name: a lowest die whose character is not in play hurts nobody
  p1: {battlefield: 21113, play: [Morgan = 24018 (resources 4)]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1RD]}
  luck: [2MD, B 3RD, 1R]
  steps:
    - p1: use Morgan
    - p2: pass
    - p1: use Substrata
  expect: {B: damage 0, Morgan: damage 0, next: p2}
