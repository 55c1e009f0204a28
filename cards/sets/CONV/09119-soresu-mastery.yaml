- name: it goes on a blue character and may remove damage
  p1: {hand: [Soresu Mastery], resources: 3, play: [A = blue character, B = red character]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play Soresu Mastery, yes]
  expect: {Soresu Mastery: on A, p2: {pool: [1R]}}

- name: a second form forces one out
  p1: {play: [A = character, Soresu Mastery (on A)], hand: [Stance = form upgrade cost 0], replaced: true}
  steps:
    - p1: play Stance
    - offers: [pick Soresu Mastery, pick Stance]

- name: the special removes damage and shields
  p1: {play: [A = character, Soresu Mastery (on A)], pool: [Soresu Mastery Sp]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [resolve Soresu Mastery Sp, pick A]
  expect: {A: shields 1, p2: {pool: [1R]}}

- name: with no damage showing, the special still shields
  p1: {play: [A = blue character, Soresu Mastery (on A)], pool: [Soresu Mastery Sp]}
  steps:
    - p1: [resolve Soresu Mastery Sp, pick A]
  expect: {A: shields 1}

- name: the reprint can remove indirect damage
  p1: {play: [A = blue character], hand: [It = 20265], resources: 3}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [play It, "yes"]
  expect: {p2: {pool: [1R]}}

- name: a damage die that borrows the special does not show damage
  p1: {play: [A = blue character, It = 09119 (on A), "Copy = support die 1MD Sp - - - -; special: use the special of you.upgrades", Droid = 02030], pool: [Copy 1MD, Droid 1F]}
  p2: {pool: [2RD]}
  steps:
    - p1: [use Droid, name special, pick A]
  expect: {p2: {pool: []}, A: shields 1}

- name: it can remove an opponent's die that is in the middle of being resolved
  turn: p2
  p1: {play: [Obi = 02037 (damage 10), A = blue character, It = 09119 (on A)], hand: [Determination], pool: [Obi 1F, It 1R]}
  p2: {hand: [Double Strike], pool: [2MD], resources: 2}
  steps:
    - p2: [play Double Strike, pick Obi]
    - p1: [yes, pick It 1R, name special, pick A]
  expect: {A: shields 1, p2: {pool: []}}
