- name: its bearer's hit blanks a die
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02079 (on A)], pool: [A 2RD]}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [resolve A 2RD, pick B, "yes"]
  expect:
    p2: {pool: ["-"]}
    It: exhausted

- name: indirect damage counts once
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02079 (on A)], pool: [A 3ID]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve A 3ID]
    - p2: [2 to B]
    - p1: ["no"]
  expect:
    next: p2

- name: another die's hit does not
  p1: {play: [A = character, It = 02079 (on A)], pool: [2RD]}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick B]
  expect:
    next: p2

- name: damage from a special that its bearer's die borrows counts
  p1: {play: [A = yellow character, It = 02079 (on A), Sly = 01065 (on A)], pool: [Sly Sp]}
  p2: {play: [B = 02026], pool: [3MD]}
  steps:
    - p1: [resolve Sly Sp, yes]
  expect:
    p2: {pool: ["-"]}

- name: its bearer's DL-18 counts when it joins another die as a modifier
  p1: {play: [A = character, It = 02079 (on A), Gun = 14059 (on A)], pool: [1RD, Gun 2RD1]}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [resolve 1RD, pick Gun 2RD1, pick B, yes]
  expect:
    B: damage 3
    p2: {pool: ["-"]}

- name: damage that shields block was still dealt
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02079 (on A)], pool: [A 2RD]}
  p2: {pool: [3MD], play: [B = character (shields 2)]}
  steps:
    - p1: [resolve A 2RD, pick B, yes]
  expect: {B: damage 0, p2: {pool: ["-"]}}

- name: the die that an event removes for its damage deals none itself
  p1: {play: [A = yellow character die 1MD 2RD 3ID 1Sh 1R -, It = 02079 (on A)], pool: [A 2RD], hand: [Anarchy], resources: 3}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: play Anarchy
  expect: {B: damage 2, It: ready, next: p2}

- name: a die that strikes while its bearer's shield modifier is being resolved does not count
  p1: {play: [A = character, It = 02079 (on A), Gun = 09158 (on A)], pool: [1Sh, Gun +2Sh]}
  p2: {play: [Qui = 01037 (shields 1), Jaro = 15037], pool: [Jaro 2MD, 3RD]}
  steps:
    - p1: [resolve 1Sh, pick Gun +2Sh, pick Qui]
    - p2: [yes, pick Jaro, yes, pick A]
  expect: {A: damage 2, It: ready, next: p2}

- name: your own other die that strikes while the bearer's shield modifier is being resolved does not count
  p1: {play: [A = 23088, Jaro = 15037, It = 02079 (on A), Gun = 12068 (on A)], pool: [Jaro 2MD, 1Sh, Gun +2Sh]}
  p2: {play: [Qui = 01037 (shields 1), B = character], pool: [3RD]}
  steps:
    - p1: [resolve 1Sh, pick Gun +2Sh, pick Qui]
    - p2: [yes, pick Jaro]
    - p1: [yes, pick B]
  expect: {B: damage 2, It: ready, next: p2}
