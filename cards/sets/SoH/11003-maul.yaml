- name: a second reroll finds melee, which hits two characters
  luck: [1R, 3MD]
  p1: {play: [Maul], pool: [Maul 1MD], hand: [Filler]}
  p2: {play: [Foe = character, Pal = character]}
  steps:
    - p1: [use Maul, yes, yes, pick Foe]
  expect:
    Foe: damage 3
    Pal: damage 3
    p1: {pool: [], hand: []}

- name: another symbol stays in the pool
  luck: [1RD]
  p1: {play: [Maul, Gun = upgrade die 1RD 2MD 1Sh 1R 1F - (on Maul)], pool: [Gun 2MD]}
  steps:
    - p1: use Maul
  expect:
    p1: {pool: [Gun 1RD]}
    next: p2

- name: a die that cannot be rerolled is not cashed in
  p1: {play: [Maul, "21010"], pool: [Maul 3MD]}
  p2: {play: [Foe = character]}
  steps:
    - p1: use Maul
  expect: {Foe: damage 0, p1: {pool: [Maul 3MD]}, next: p2}

- name: with a lone enemy he must hit himself too, and a melee modifier will do
  luck: [+2MD]
  p1: {play: [Maul, Axe = upgrade die 1RD +2MD 1Sh 1R 1F - (on Maul)], pool: [Axe 1R]}
  steps:
    - p1: [use Maul, "yes"]
  expect: {Maul: damage 2, Pawn2: damage 2}
