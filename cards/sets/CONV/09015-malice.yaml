- name: only characters with blanks are hit
  p1: {play: [A = character, It = 09015 (on A)], pool: [It Sp]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F -, G 1R]}
  steps:
    - p1: resolve It Sp
    - offers: [done, pick F]
    - p1: pick F
  expect:
    F: damage 1

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, It = 09015 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect:
    It: on B

- name: an upgrade's blank does not count, and your own character may be spared
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 09015 (on A)], pool: [It Sp, A -]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, C = character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on C)], pool: [B -, Gun -]}
  steps:
    - p1: resolve It Sp
    - offers: [pick A, pick B, done]
    - p1: pick B
  expect: {A: damage 0, B: damage 1}

- name: a support that takes damage like a character has no character die
  p1: {play: [A = character, It = 09015 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Guard = 25011], pool: [Guard -]}
  steps:
    - p1: resolve It Sp
  expect: {Guard: damage 0, next: p2}

- name: a blank that is resolved as a special to borrow this one is no blank
  p1: {play: ["A = character die 1MD Sp - - - -; special: use the special of you.upgrades", It = 09015 (on A), Droid = 02030], pool: [A -, Droid 1F]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -]}
  steps:
    - p1: [use Droid, name special]
    - offers: [pick B, done]
