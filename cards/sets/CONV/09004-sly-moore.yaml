- name: she rerolls one of your Sith dice
  p1: {play: [Sly Moore], pool: [sith character 3MD, character 2RD]}
  p2: {pool: [sith character 2MD]}
  luck: [2F, 1Sh]
  steps:
    - p1: [activate Sly Moore, yes]
  expect: {p1: {pool: [1Sh, 2RD, Sly Moore 2F]}}

- name: the special blanks a die and costs a card
  p1: {play: [Sly Moore], pool: [Sly Moore Sp]}
  p2: {pool: [2RD, 3RD], hand: [Filler]}
  steps:
    - p1: [resolve Sly Moore Sp, pick 3RD]
  expect: {p2: {pool: [2RD, "-"], hand: 0}}

- name: her own die may be the one turned, which spares your others
  p1: {play: [Sly Moore], pool: [Sly Moore Sp, 3RD]}
  p2: {hand: [Filler]}
  steps:
    - p1: resolve Sly Moore Sp
    - offers: [pick Sly Moore Sp, pick 3RD]
    - p1: pick Sly Moore Sp
  expect: {p1: {pool: [3RD]}, p2: {hand: 0}}

- name: the opponent with an empty hand is no way out
  p1: {play: [Sly = 09004], pool: [Sly Sp]}
  p2: {pool: [3RD]}
  p3: {hand: [Filler]}
  steps:
    - p1: [resolve Sly Sp, pick 3RD]
  expect: {p2: {pool: ["-"]}, p3: {hand: 0}}

- name: the reprint discards even when the die is removed in place of its turn
  p1: {play: [Sly = 20272, Choke = 24015 (on Sly)], pool: [Sly Sp]}
  p2: {pool: [3RD], hand: [Filler]}
  steps:
    - p1: [resolve Sly Sp, pick 3RD, "yes"]
  expect: {p2: {pool: [], hand: 0}}
