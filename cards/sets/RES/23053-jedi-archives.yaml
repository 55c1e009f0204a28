- name: one of three is kept
  p1: {play: [Archives = 23053], pool: [1Sh], deck: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [resolve 1Sh, pick Pawn1, "yes", "yes", pick B, pick C]
  expect: {p1: {hand: [B], deck: [D, C, A]}, Archives: exhausted}

- name: another symbol does not open it
  p1: {play: [Archives = 23053], pool: [1R]}
  steps:
    - p1: resolve 1R
  expect: {next: p2}

- name: with two cards in the deck none is kept
  p1: {play: [It = 23053], pool: [1Sh], deck: [A = event, B = event]}
  steps:
    - p1: [resolve 1Sh, pick Pawn1, "yes", pick B]
  expect: {It: exhausted, p1: {hand: 0, deck: [B, A]}}

- name: an opponent's die in your pool is yours
  p1: {play: [It = 23053, Chip = 18020 (resources 1 on Foe)], deck: [A = event]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD], claimed: true}
  luck: [1Sh]
  steps:
    - p1: [use Chip, resolve Foe 1Sh, pick Pawn1, "yes"]
  expect: {It: exhausted}

- name: a set-aside die in your pool is yours
  p1: {play: [It = 23053, Rey = 21045B], deck: [A = event]}
  p2: {claimed: true}
  luck: [Rey 2R, 1Sh]
  steps:
    - p1: [activate Rey, resolve Luke Skywalker 1Sh, pick Rey, "yes"]
  expect: {It: exhausted}

- name: a modifier with no symbol is not a second die showing a shield
  p1: {play: [It = 23053, A = character, Lure = 02016 (on A)], pool: [1Sh, Lure +2*]}
  steps:
    - p1: [resolve 1Sh, pick Lure +2*, pick A, "no"]
  expect: {A: shields 3, next: p2}

- name: an opponent's die that you resolve as your own opens it
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [A = red character, It = 23053], hand: [Sensor Placement], resources: 2, deck: [B = event]}
  p2: {pool: [1Sh]}
  steps:
    - p1: [play Sensor Placement, pick A, "yes"]
  expect: {A: shields 1, It: exhausted}
