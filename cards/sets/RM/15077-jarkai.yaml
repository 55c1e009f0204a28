- name: it goes on blue characters only
  p1: {play: [A = blue character, B = blue character, Rex = red character], hand: [Jar'Kai], resources: 1}
  steps:
    - p1: play Jar'Kai
    - offers: [pick A, pick B]

- name: a second form forces one out
  p1: {play: [Monk = blue character, Jar'Kai (on Monk), Gun = upgrade (on Monk)], hand: [Stance = upgrade form cost 0], replaced: true}
  steps:
    - p1: play Stance
    - offers: [pick Jar'Kai, pick Stance]

- name: the host holds five upgrades and not six
  p1: {play: [Monk = blue character, Jar'Kai (on Monk), A = upgrade (on Monk), B = upgrade (on Monk), C = upgrade (on Monk)], hand: [D = upgrade cost 0, E = upgrade cost 0], replaced: true}
  steps:
    - p1: play D
    - p2: pass
    - p1: [play E, pick A]
  expect: {p1: {discard: [A]}, next: p2}

- name: with two weapons each weapon die gains one, modifiers too, and other dice do not
  p1:
    play: [Monk = blue character die 1MD 1MD 1MD 1R 1R -, Jar'Kai (on Monk), Left = upgrade weapon die 2MD +1MD 1R 1R 1R - (on Monk), Right = upgrade weapon die 2MD +1MD 1R 1R 1R - (on Monk)]
    pool: [Monk 1MD, Left 2MD, Right +1MD]
  steps:
    - p1: [resolve Left 2MD, pick Right +1MD, pick Pawn2, resolve Monk 1MD, pick Pawn2]
  expect: {Pawn2: damage 6}

- name: a teammate's weapon is not the second
  p1:
    play: [Monk = blue character, Rex = red character, Jar'Kai (on Monk), Left = upgrade weapon die 2MD +1MD 1R 1R 1R - (on Monk), Right = upgrade weapon (on Rex)]
    pool: [Left 1R]
  steps:
    - p1: resolve Left 1R
  expect: {p1: {resources: 1}}

- name: when it leaves, the host drops to three upgrades
  p1: {play: [Monk = blue character, Jar'Kai (on Monk), A = upgrade (on Monk), B = upgrade (on Monk), C = upgrade (on Monk), D = upgrade (on Monk)]}
  p2: {hand: ["Break = event cost 0; play: discard upgrades form"]}
  turn: p2
  steps:
    - p2: play Break
    - p1: pick B
  expect: {p1: {discard: [Jar'Kai, B]}}

- name: a weapon's resource side gains one too
  p1: {play: [A = blue character, 15077 (on A), U = upgrade weapon die 1MD 1RD 1Sh 1R 1F - (on A), V = upgrade weapon (on A)], pool: [U 1R]}
  steps:
    - p1: resolve U 1R
  expect:
    p1: {resources: 2}

- name: a special gains nothing
  p1: {play: [A = blue character, 15077 (on A), "U = upgrade weapon die 1MD 1RD 1Sh 1R Sp -; special: gain die.value resources (on A)", V = upgrade weapon (on A)], pool: [U Sp]}
  steps:
    - p1: resolve U Sp
  expect:
    p1: {resources: 0}
