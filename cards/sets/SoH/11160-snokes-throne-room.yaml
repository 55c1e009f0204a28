- name: a hero gives a shield
  p1: {battlefield: It = 11160, play: [A = hero character]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [claim, ability It, pick A]
  expect:
    A: shields 1
    B: shields 2

- name: a villain strips one
  p1: {battlefield: It = 11160, play: [A = villain character]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [claim, ability It]
  expect:
    A: shields 0
    B: shields 1

- name: with both kinds it does both, and must strip a character that has a shield
  p1: {battlefield: 11160, play: [A = hero character, B = villain character]}
  p2: {play: [Bare = character, Foe = character (shields 2)]}
  steps:
    - p1: [claim, ability Snoke's Throne Room, pick A]
  expect: {A: shields 1, Foe: shields 1}

- name: with three players the shield comes off an opponent who has one
  p1: {battlefield: 11160, play: [B = villain character]}
  p2: {pool: [1R]}
  p3: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [claim, ability Snoke's Throne Room]
  expect: {Foe: shields 1}
