- name: it goes on blue, displaces a form and rolls in
  luck: [2R]
  p1: {play: [A = blue character, B = red character, Old = upgrade form (on A)], hand: [Mastery = 12114], resources: 4, replaced: true}
  steps:
    - p1: [play Mastery, pick Old, "yes"]
  expect: {Old: in discard, p1: {pool: [Mastery 2R]}}

- name: the special strikes and parries
  p1: {play: [A = blue character, Mastery = 12114 (on A)], pool: [Mastery Sp]}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [resolve Mastery Sp, pick Pawn2, "yes"]
  expect: {Pawn2: damage 2, p2: {pool: [1R]}}

- name: with two dice it rolls only one
  p1: {play: [A = blue character, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 12114], resources: 4}
  steps:
    - p1: [play It, ability Forge, "yes"]
  expect: {It: dice 2, p1: {pool: 1}}

- name: the removal follows blocked damage and reaches an indirect modifier
  p1: {play: [Me = blue character, Shien Mastery (on Me)], pool: [Shien Mastery Sp]}
  p2: {play: [Foe = character (shields 2)], pool: [+2ID, 1R]}
  steps:
    - p1: [resolve Shien Mastery Sp, pick Foe, "yes"]
  expect: {Foe: shields 0 damage 0, p2: {pool: [1R]}}
