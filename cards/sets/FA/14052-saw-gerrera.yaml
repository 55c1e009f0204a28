- name: each elite die rolled hurts
  p1: {play: [It = 14052 (elite)]}
  steps:
    - p1: [activate It, ability It]
  expect: {It: damage 2}

- name: so does turning one
  p1: {play: [It = 14052 (elite)], pool: [It 3ID, 1F]}
  steps:
    - p1: [resolve 1F, pick It 3ID, side 3Dr]
  expect: {It: damage 1}

- name: one die is safe
  p1: {play: [It = 14052]}
  steps:
    - p1: [activate It]
  expect: {It: damage 0}

- name: he is safe if he is no longer elite by the time the ability resolves
  source: part 7, Trigger condition and After abilities
  p1: {play: [Jawa = 06004, Saw = 14052, Way = 07119 (on Saw)], hand: ["Go = event; play: activate you.characters"]}
  luck: [Jawa 1R, Saw 3ID, Saw 3ID]
  steps:
    - p1: [play Go, ability Jawa, ability Saw, "yes"]
  expect: {Way: in discard, Saw: damage 0 not elite, Jawa: damage 0, next: p2}

- name: a reroll by an opponent hurts his own side
  luck: [3Dr]
  turn: p2
  p1: {play: [It = 14052 (elite)], pool: [It 3ID]}
  p2: {hand: ["Jolt = event; play: reroll dice"]}
  steps:
    - p2: [play Jolt]
  expect: {It: damage 1, Pawn2: damage 0}
