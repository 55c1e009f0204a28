- name: a second die matches the first
  p1: {pool: [2Sh], hand: [Recon], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Recon, pick 2Sh]
  expect: {p2: {pool: [1Sh]}}

- name: an opponent's modifier gives the symbol for another of their dice
  p1: {hand: [It = 04036], resources: 1}
  p2: {pool: [A = +2Sh, B = 3Dc]}
  steps:
    - p1: [play It, pick A +2Sh]
  expect: {p2: {pool: [A +2Sh, B 1Sh]}}

- name: a side with no symbol gives none to match
  p1: {hand: [It = 04036], resources: 1, play: [A = character, U = 02016 (on A), V = 02016 (on A)], pool: [U +2*, V 1R]}
  steps:
    - p1: play It
  expect: {p1: {pool: [U 1R, V 1R]}, next: p2}

- name: with no symbol showing, no die is turned
  p1:
    play: [A = character, Lure = 02016 (on A)]
    pool: [Lure +1*]
    hand: [Recon]
    resources: 1
  steps:
    - p1: play Recon
  expect: {p1: {pool: [Lure +1*]}, next: p2}

- name: a blank can be matched
  p1: {hand: [Recon], resources: 1, pool: ["-"]}
  p2: {play: [A = character die 2MD 3MD 1RD 1Sh 1R -], pool: [A 3MD]}
  steps:
    - p1: [play Recon, pick -]
  expect: {p2: {pool: [A -]}}
