- name: unblocked damage may move a weapon
  p1: {play: [Formidable (on Pawn1)], pool: [Formidable Sp]}
  p2: {play: [A = character, B = character, Gun = upgrade weapon (on A), Art = upgrade ability (on A)]}
  steps:
    - p1: [resolve Formidable Sp, pick A, yes]
  expect:
    A: damage 1
    Gun: on B

- name: blocked damage moves nothing
  p1: {play: [Formidable (on Pawn1)], pool: [Formidable Sp]}
  p2: {play: [A = character (shields 1), B = character, Gun = upgrade weapon (on A)]}
  steps:
    - p1: [resolve Formidable Sp, pick A]
  expect:
    Gun: on A
    next: p2

- name: damage that a Decoy draws off does not put the Decoy's bearer at risk
  p1: {play: [A = yellow character, Formidable (on A), 08105 (on A), Gun = upgrade weapon (on A)], pool: [Formidable Sp]}
  steps:
    - p1: [resolve Formidable Sp, yes]
  expect:
    A: damage 1
    Gun: on A
    next: p2

- name: moved equipment takes its die out of the pool
  p1: {play: [It = 07051 (on Pawn1)], pool: [It Sp]}
  p2: {play: [A = character, B = character, Kit = upgrade equipment die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [Kit 3RD]}
  steps:
    - p1: [resolve It Sp, pick A, "yes"]
  expect: {Kit: on B, p2: {pool: 0}}
