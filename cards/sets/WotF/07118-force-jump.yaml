- name: it goes on blue characters
  p1: {hand: [Force Jump], resources: 1, play: [A = blue character, B = blue character, C = red character]}
  steps:
    - p1: play Force Jump
    - offers: [pick A, pick B]

- name: the special blanks a damage die and is rerolled
  p1: {play: [A = character, Force Jump (on A)], pool: [Force Jump Sp]}
  p2: {pool: [2RD, 2ID, 2R]}
  luck: [1Sh]
  steps:
    - p1: resolve Force Jump Sp
    - offers: [pick 2RD, pick 2ID]
    - p1: pick 2ID
  expect: {p1: {pool: [Force Jump 1Sh]}, p2: {pool: [2RD, "-", 2R]}}

- name: if it cannot be rerolled it is removed as usual
  p1: {play: [A = character, Force Jump (on A), "Ban = support; ongoing: dice cannot be rerolled"], pool: [Force Jump Sp]}
  steps:
    - p1: resolve Force Jump Sp
  expect: {p1: {pool: []}}

- name: your own modifier is blanked when the other damage die has no blank
  p1: {play: [A = blue character die +2ID 1R 1R 1R 1R -, It = 07118 (on A)], pool: [It Sp, A +2ID]}
  p2: {play: [B = character die 1RD 2RD 1R 1R 1R 1R], pool: [B 2RD]}
  luck: [It Sp]
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [It Sp, A -]}, p2: {pool: [B 2RD]}, next: p2}
