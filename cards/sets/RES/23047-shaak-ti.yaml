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
