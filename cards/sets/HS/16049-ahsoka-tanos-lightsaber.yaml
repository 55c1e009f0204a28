- name: Ahsoka can carry two, and each gives one more
  p1: {play: [Tano = 16038, One = 16049 (on Tano)], hand: [Two = 16049], resources: 2, pool: [One 1R]}
  steps:
    - p1: [play Two, done]
    - p2: pass
    - p1: resolve One 2R
  expect: {One: on Tano, Two: on Tano, p1: {resources: 2}}

- name: on another host it is unique, and alone it is plain
  p1: {play: [One = 16049 (on Pawn1)], hand: [Two = 16049], resources: 2, pool: [One 1R]}
  steps:
    - lacks: [play Two]
    - p1: resolve One 1R
  expect: {p1: {resources: 3}}

- name: three weapons are too many
  p1: {play: [One = 16049 (on Pawn1), A = upgrade weapon (on Pawn1), B = upgrade weapon (on Pawn1)], pool: [One 1R]}
  steps:
    - p1: resolve One 1R
  expect: {p1: {resources: 1}}

- name: a copy that waits facedown is not unique either
  p1: {play: [Tano = 16038, One = 16049 (on Tano)], hand: [Earlier = 02131, Later = 02131, Two = 16049], replaced: true}
  steps:
    - p1: [play Earlier, option 1, pick Two]
    - p2: activate Pawn2
    - p1: [play Later, option 2]
  expect: {One: on Tano, Two: on Tano}

- name: with one on Ahsoka another can go on a friend, and one must go when she no longer holds hers
  p1: {play: [Tano = 16038, Pal = character, One = 16049 (on Tano)], hand: [Two = 16049], resources: 2, replaced: true}
  p2: {play: ["Trap = support; action: attach opponent.upgrades where it.host unique to one of opponent.characters not unique"]}
  steps:
    - p1: [play Two, pick Pal]
    - expect: {One: on Tano, Two: on Pal}
    - p2: use Trap
    - p1: pick One
  expect: {One: in discard, Two: on Pal}
