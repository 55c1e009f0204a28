- name: a non-unique red character gains a second die
  p1: {play: [A = red character die 1R - - - - -, B = red character, C = unique red character, D = blue character], hand: [Training], resources: 2}
  steps:
    - p1: play Training
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: elite dice 2

- name: a second copy adds nothing
  source: its clarification
  p1: {play: [A = red character die 1R - - - - -], hand: [2x Training], resources: 4}
  steps:
    - p1: play Training
    - p2: pass
    - p1: [play Training, done]
  expect:
    A: dice 2

- name: when it leaves, the character's controller picks the die to lose
  source: its clarification
  luck: [1R, 2RD]
  p1: {play: [A = red character die 1R 2RD - - - -], hand: [Training], resources: 2}
  p2: {hand: ["Jam = event cost 0; play: discard upgrades", "Wait = support cost 0"]}
  steps:
    - p1: play Training
    - p2: play Wait
    - p1: activate A
    - p2: play Jam
    - offers: [pick A 1R, pick A 2RD]
    - p1: pick A 1R
  expect:
    A: not elite dice 1
    p1: {pool: [A 2RD]}

- name: a character that is elite already gains no third die
  p1: {play: [Ace = red character points 8/11 die 1R 1R 1R 1R 1R 1R (elite), Boss = unique red character], hand: [Training], resources: 2}
  steps:
    - p1: play Training
  expect: {Training: on Ace, Ace: elite dice 2}
