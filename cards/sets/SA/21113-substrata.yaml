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
