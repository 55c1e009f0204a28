- name: a weapon played on him is rolled and may resolve at once
  luck: [2RD]
  p1: {play: [FN-2199], hand: [Gun = upgrade weapon cost 0 die 2RD 1R - - - -]}
  steps:
    - p1: [play Gun, yes, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: an unresolved die stays in the pool
  source: its clarification
  luck: [2RD]
  p1: {play: [FN-2199], hand: [Gun = upgrade weapon cost 0 die 2RD 1R - - - -]}
  steps:
    - p1: [play Gun, no]
  expect:
    p1: {pool: [Gun 2RD]}

- name: other upgrades and other hosts roll nothing
  p1: {play: [FN-2199, Pal = character], hand: [Gun = upgrade weapon cost 0 die 2RD 1R - - - -, Kit = upgrade cost 0 die 2RD 1R - - - -]}
  steps:
    - p1: [play Gun, pick Pal]
    - p2: pass
    - p1: [play Kit, pick FN-2199]
  expect:
    p1: {pool: []}
    next: p2

- name: the baton's reroll comes too late to be resolved
  source: the FAQ
  luck: ["-", 2MD]
  p1: {play: [FN-2199], hand: [Baton = 02008], resources: 3}
  steps:
    - p1: [play Baton, yes]
  expect:
    p1: {pool: [Baton 2MD]}
    next: p2

- name: a resolved baton is not rerolled
  source: the FAQ
  luck: [2MD]
  p1: {play: [FN-2199], hand: [Baton = 02008], resources: 3}
  steps:
    - p1: [play Baton, yes, pick Pawn2]
  expect:
    p1: {pool: []}
    Pawn2: damage 2
    next: p2

- name: a die that is in the pool already is rolled again
  source: part 8, Rolling
  luck: [1Sh, 1R]
  p1: {play: [FN-2199], hand: [Gun = 21093], resources: 2}
  steps:
    - p1: [play Gun, ability Gun, yes, yes]
  expect:
    p1: {pool: [], resources: 1}

- name: the weapon's die is resolved from whichever pool holds it
  source: Rules Reference, Resolving opponent's die
  p1:
    play: [FN = 02002, "Gift = support; after any card weapon is played: roll that.dice for opponent"]
    hand: [Gun = upgrade weapon cost 0 die 1R 1R 1R 1R 1R 1R]
  steps:
    - p1: [play Gun, ability Gift, yes]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: a weapon that is discarded to the upgrade limit is not rolled
  p1: {play: [It = 02002, U = upgrade (on It), V = upgrade (on It), W = upgrade (on It)], hand: [Saber = 01059], resources: 3, replaced: true}
  steps:
    - p1: [play Saber, pick Saber]
  expect: {Saber: in discard, p1: {pool: []}, next: p2}
