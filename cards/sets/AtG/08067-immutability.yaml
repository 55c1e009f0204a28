- name: an upgrade outlives its host
  turn: p2
  p1: {play: [Immutability, A = blue character, B = character, U = upgrade (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters blue"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {U: on B}

- name: it leaves with the action phase
  p1: {play: [Immutability]}
  steps:
    - p1: [pass]
    - p2: [pass]
  expect: {Immutability: in discard}

- name: a mod redeploys to any character and to no support
  turn: p2
  p1: {play: [Immutability, A = character droid (damage 9), B = character, C = character, D = support droid, Arm = 11091 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: yes
    - offers: [pick B, pick C]

- name: neither a discarded support's mod nor an opponent's upgrade is saved
  p1: {play: [It = 08067, S = support vehicle, M = 08133 (on S)], hand: ["K = event cost 0; play: discard supports vehicle"], pool: [2RD]}
  p2: {play: [A = character (damage 9), B = character, U = upgrade (on A)]}
  steps:
    - p1: play K
    - p2: pass
    - p1: [resolve 2RD, pick A]
  expect: {M: in discard, U: in discard, next: p2}
