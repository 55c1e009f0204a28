- name: she is Blue and Red after set-up
  p1: {play: [Shaak = 23047]}
  setup: true
  luck: [2MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Shaak: red blue}

- name: a trooper's shot leads hers
  p1: {play: [Shaak = 23047], pool: [Shaak 2MD, trooper 1RD, trooper 1R]}
  steps:
    - p1: resolve 1R
    - p2: pass
    - p1: [resolve 1RD, pick Pawn2, "yes", pick Pawn2]
  expect: {Pawn2: damage 4}

- name: a trooper's shield leads nothing
  p1: {play: ["23047", T = character trooper die 1MD 1RD 1Sh 1R 1F -], pool: [T 1Sh, Shaak Ti 2MD]}
  steps:
    - p1: [resolve T 1Sh, pick T]
  expect:
    p1: {pool: [Shaak Ti 2MD]}
    next: p2

- name: the colour outlasts the loss of abilities
  setup: true
  p1: {play: [It = 23047, Aide = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick It]
  expect: {It: red}

- name: her die is resolved from an opponent's pool
  p1: {play: [It = 23047], pool: [trooper 1RD]}
  p2: {pool: [It 2MD]}
  steps:
    - p1: [resolve 1RD, pick Pawn2, "yes", pick Pawn2]
  expect: {Pawn2: damage 4, p2: {pool: []}}
