- name: he must be activated first
  p1: {play: [Savage Opress, A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - expect: {next: p1}
    - lacks: [activate A, resolve 1R]

- name: Maul frees you
  p1: {play: [Savage Opress, Maul = character die 1RD 2RD 3MD 1Sh 1R -], pool: [1R]}
  steps:
    - has: [activate Maul, resolve 1R]

- name: readied after your first action he can wait
  p1: {play: [Savage Opress (exhausted)], pool: [1R], hand: ["X = event cost 0; play: ready you.characters"]}
  p2: {pool: [1R]}
  steps:
    - p1: play X
    - p2: resolve 1R
    - has: [resolve 1R, activate Savage Opress]

- name: passing does not lift the duty, and an opposing Maul is no help
  p1: {play: [It = 08004, A = character die 1MD 2RD 2ID 1Sh 1R -]}
  p2: {play: [M = 05002], pool: [1R]}
  steps:
    - p1: pass
    - p2: resolve 1R
    - offers: [pass, activate It]

- name: whoever takes him with their first action is free to take another
  p1: {play: [A = character, It = 08004]}
  p2: {hand: ["X = event cost 0; Ambush; play: take control of characters nightbrother"], pool: [1R]}
  turn: p2
  steps:
    - p2: play X
    - has: [resolve 1R, activate It]
