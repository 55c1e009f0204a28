- name: two cards leave the chosen deck
  p1: {play: [A = character, Force Meditation (on A)], pool: [Force Meditation Sp]}
  steps:
    - p1: resolve Force Meditation Sp
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect:
    p2: {deck: 8, discard: 2}

- name: it needs a blue character of your own
  p1: {hand: [Force Meditation], resources: 2}
  p2: {play: [B = blue character]}
  steps:
    - lacks: [play Force Meditation]

- name: the host need not be the blue one
  p1: {play: [A = blue character, B = red character], hand: [Force Meditation], resources: 2}
  steps:
    - p1: [play Force Meditation, pick B]
  expect:
    Force Meditation: on B

- name: an empty deck cannot be chosen
  p1: {play: [A = character, It = 05036 (on A)], pool: [It Sp]}
  p2: {deck: []}
  steps:
    - p1: resolve It Sp
  expect: {p1: {deck: 8}, next: p2}

- name: your own deck may be chosen, even with one card
  p1: {play: [It = 05036 (on Pawn1)], pool: [It Sp], deck: [E = event]}
  steps:
    - p1: [resolve It Sp, pick p1]
  expect: {p1: {deck: [], discard: [E]}, p2: {deck: 10}}
