- name: it cannot be discarded or replaced
  p1: {play: [Major = red character, Sith Dagger (on Major)], hand: [Gun = upgrade cost 1]}
  p2: {hand: ["Wreck = event; play: discard upgrades"]}
  turn: p2
  steps:
    - p2: play Wreck
    - lacks: [play Gun]
  expect: {Sith Dagger: on Major}

- name: a hero who wins the fight may take it
  p1: {play: [Major = red character (damage 9), Monk = blue character, Sith Dagger (on Major)]}
  p2: {play: [Foe = red character hero, Crook = yellow character], pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major, "yes"]
  expect: {Sith Dagger: controller p2 on Foe}

- name: left alone, it redeploys
  p1: {play: [Major = red character (damage 9), Monk = blue character, Sith Dagger (on Major)]}
  p2: {play: [Foe = red character hero], pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major, "no"]
    - p1: "yes"
  expect: {Sith Dagger: on Monk}

- name: its own player's blow offers nothing
  p1: {play: [Major = red character (damage 9), Monk = blue character, Sith Dagger (on Major)], pool: [1MD]}
  p2: {play: [Foe = red character hero]}
  steps:
    - p1: [resolve 1MD, pick Major, "yes"]
  expect: {Sith Dagger: on Monk}

- name: a second copy in one player's control goes for uniqueness
  p1: {play: [Major = red character (damage 9), Monk = blue character, Theirs = 21013 (on Major)]}
  p2: {play: [Foe = red character hero, Mine = 21013 (on Foe)], pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major, "yes", pick Mine]
  expect: {Mine: in discard, Theirs: on Foe}

- name: an opponent with no hero character cannot take it
  p1: {play: [Brute = villain character, Drifter = character], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = hero character, Blade = 21013 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A]
    - p2: "yes"
  expect: {Blade: controller p2 on B}

- name: it can be taken onto a hero support that holds weapons like a character
  p1: {play: [Hero = hero character, Fighter = 22078], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character, Blade = 21013 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", pick Fighter]
  expect: {Blade: controller p1 on Fighter}

- name: it can be discarded from the hand
  p1: {play: ["Purge = support; action: discard opponent.hand"]}
  p2: {hand: [Blade = 21013]}
  steps:
    - p1: use Purge
  expect: {Blade: in discard}
