- name: a blue ability in play is given up, and its cost is healed instead of the defeat
  p1: {pool: [3RD]}
  p2: {play: [A = character (damage 9), B = character, Deny Death (on A), Push = blue upgrade ability cost 3 (on B), Trick = red upgrade ability cost 2 (on B)], hand: [Spare = blue upgrade ability cost 4]}
  steps:
    - p1: [resolve 3RD, pick A]
  expect: {A: in play damage 7, Push: in discard, Deny Death: in discard}

- name: with no blue ability the defeat stands
  p1: {pool: [3RD]}
  p2: {play: [A = character (damage 9), B = character, Deny Death (on A)]}
  steps:
    - p1: [resolve 3RD, pick A]
  expect: {A: defeated, Deny Death: in discard}

- name: an ability that costs nothing does not save the character
  p1: {play: [A = character (damage 9), B = character, It = 18013 (on A), Trick = blue upgrade ability cost 0 (on B)]}
  p2: {pool: [3RD]}
  turn: p2
  steps:
    - p2: [resolve 3RD, pick A]
  expect: {A: defeated, Trick: in discard}
