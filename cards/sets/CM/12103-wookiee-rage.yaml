- name: one damage is enough for the Wookiee's bonus, in the extra action
  p1: {play: [Chewbacca = 09088 (damage 1)], hand: [Wookiee Rage], pool: [Chewbacca 1RD]}
  steps:
    - p1: play Wookiee Rage
    - expect: {next: p1 extra}
    - p1: [resolve Chewbacca 1RD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: an unhurt Wookiee gains nothing
  p1: {play: [Chewbacca = 09088], hand: [Wookiee Rage], pool: [Chewbacca 1RD]}
  steps:
    - p1: [play Wookiee Rage, resolve Chewbacca 1RD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: the opponent's Wookiee gains nothing
  p1: {hand: [Wookiee Rage]}
  p2: {play: [Chewbacca = 09088 (damage 1)], pool: [Chewbacca 1RD]}
  steps:
    - p1: [play Wookiee Rage, pass]
    - p2: [resolve Chewbacca 1RD, pick Pawn1]
  expect: {Pawn1: damage 1}

- name: it is over by the next round
  p1: {play: [Chewbacca = 09088 (damage 1)], hand: [Wookiee Rage]}
  luck: [Chewbacca 1RD]
  steps:
    - p1: [play Wookiee Rage, pass]
    - p2: pass
    - p1: [pass, activate Chewbacca]
    - p2: pass
    - p1: [resolve Chewbacca 1RD, pick Pawn2]
  expect: {Pawn2: damage 1, round: 2}

- name: a Wookiee with six damage gets its bonus only once
  p1: {play: [Chewie = 09088 (damage 6)], hand: [Rage = 12103], pool: [Chewie 1RD]}
  steps:
    - p1: [play Rage, resolve Chewie 1RD, pick Pawn2]
  expect: {Pawn2: damage 2}
