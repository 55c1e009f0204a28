- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [One With The Force], resources: 4}
  steps:
    - p1: play One With The Force
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [One With The Force], resources: 4}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play One With The Force]

- name: it outlives its bearer as a ready support, with its die back on it
  p1: {play: [A = character (damage 9), B = character, One With The Force (exhausted on A)], pool: [One With The Force 2R]}
  p2: {pool: [1RD]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [resolve 1RD, pick A]
    - expect:
        p1: {pool: []}
    - p1: activate One With The Force
  expect:
    A: defeated
    One With The Force: support, not upgrade, exhausted
    p1: {pool: [One With The Force 3RD]}

- name: its reprint stays an upgrade when the defeat is replaced
  turn: p2
  p1: {play: [A = blue character (damage 9), O = 20162 (on A), S = 01137 (on A), B = character]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {A: damage 5, O: upgrade on A}

- name: as a support it activates by itself
  p1: {play: [Monk = blue character (damage 9), Ally = red character, Force = 01042 (exhausted on Monk)]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [resolve 1MD, pick Monk]
    - p1: activate Force
  expect: {Force: support not upgrade exhausted, p1: {pool: [Force 3RD]}}
