- name: he takes one damage and borrows the die of a blue ability from the deck, once
  p1:
    play: [Grogu = 16039A]
    deck: [Push = blue upgrade ability die 1R 2R 3R 1Sh 1F -, Saber = blue upgrade weapon die 1R 2R 3R 1Sh 1F -, Trick = yellow upgrade ability die 1R 2R 3R 1Sh 1F -]
  luck: [3R]
  steps:
    - p1: activate Grogu
    - offers: [pick Push, done]
    - p1: pick Push
    - p2: pass
    - p1: resolve Push 3R
  expect: {Grogu: damage 1 dice 0, p1: {resources: 3, discard: [Push], deck: 2, pool: [], sees: []}}

- name: the search may find nothing
  p1: {play: [Grogu = 16039A], deck: [Push = blue upgrade ability die 1R 2R 3R 1Sh 1F -]}
  steps:
    - p1: [activate Grogu, done]
  expect: {Grogu: damage 1, p1: {pool: [], deck: [Push]}}

- name: his last damage still finds a die, and he goes over as a plot
  p1: {play: [Grogu = 16039A (damage 5), Din = yellow character, Pram = upgrade (on Grogu)], deck: [Push = blue upgrade ability die 1R 2R 3R 1Sh 1F -]}
  luck: [3R]
  steps:
    - p1: [activate Grogu, pick Push]
  expect:
    Grogu: in play plot controller p2 damage 0 not defeated titled Force Experiments
    p1: {pool: [Push 3R], discard: [Pram, Push]}

- name: as the last character he loses the game
  p1: {pool: [2RD]}
  p2: {play: [Grogu = 16039A (damage 5)]}
  steps:
    - p1: [resolve 2RD, pick Grogu]
  expect: {winner: p1}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 16039A]}
  steps:
    - p1: play Mud
  expect: {It: exhausted damage 0, next: p2}

- name: a shield blocks his damage, and an ability with no die is only discarded
  p1: {play: [Grogu = 16039A (shields 1)], deck: [Calm = blue upgrade ability, Rock = support]}
  steps:
    - p1: [activate Grogu, pick Calm]
  expect: {Grogu: damage 0 shields 0, p1: {pool: [], discard: [Calm]}}
