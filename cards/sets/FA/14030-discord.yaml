- name: two dice turn to different symbols and the next turn is lost
  p1: {play: [A = red character (shields 1), B = red character, C = blue character], pool: [2MD, 2RD], hand: [It = 14030], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [1R]}
  steps:
    - p1: [play It, pick A, pick 2MD, pick 2RD, pick 2MD, side 1Sh]
    - offers: [side 1MD, side 1RD, side 1R, side -]
    - p1: [side 1R]
    - p2: [activate Foe]
    - expect: {next: p2}
    - p2: [claim]
    - has: [resolve 1Sh]
  expect: {A: damage 1, B: damage 1, C: damage 0}

- name: a side without a symbol is not a different symbol
  p1:
    play: [A = red character, B = red character, Lure = support die +2* 1MD 1RD 1Sh 1R -]
    pool: [Lure 1MD, 2RD]
    hand: [It = 14030]
    resources: 1
  steps:
    - p1: [play It, pick A, pick Lure 1MD, pick 2RD, pick 2RD, side 1Sh]
    - offers: [side 1RD, side 1R, side -]

- name: played ahead of the round's first turn, it costs that turn
  p1: {play: [A = red character, B = red character, Delay = 12125 (resources 1)], hand: [It = 14030], deck: []}
  p2: {hand: [Filler], deck: []}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
    - p1: [play It, pick A, pass]
  expect: {next: p2, round: 2}

- name: without a pair the next turn is still lost
  p1: {play: [A = red character, B = blue character], hand: [Discord = 14030], pool: [1R], resources: 1}
  p2: {pool: [1R, 1Dr]}
  steps:
    - p1: play Discord
    - p2: resolve 1R
  expect: {A: damage 0, next: p2}

- name: in the FFG editions a failed spot spoils the forced pass too
  rules: ffg-revised
  p1: {play: [A = blue character], hand: [Event = 14030], resources: 3}
  steps:
    - p1: play Event
    - p2: activate Pawn2
    - has: [activate A]

- name: Grogu is no yellow character, so in the FFG editions he does not save the spot
  rules: ffg-revised
  p1: {play: [A = yellow character, Grogu = 24077], hand: [Event = 14030], resources: 3}
  steps:
    - p1: play Event
    - p2: activate Pawn2
    - has: [activate A]

- name: a die whose turn and then removal are replaced is not turned again, and its symbol is taken
  p1: {play: [A = red character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), B = red character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1Sh], hand: [It = 14030], resources: 1}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [play It, pick A, pick A 1R, pick B 1Sh, pick A 1R, side -]
    - p2: "yes"
    - offers: [side 1RD, side 2RD, side 3RD, side -]
    - p1: side 2RD
  expect: {Pad: in discard, p1: {pool: [A 1R, B 2RD]}, next: p2}
