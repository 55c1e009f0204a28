- name: the new value is dealt
  p1: {play: [A = character, It = 09157 (on A)], pool: [It Sp]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [3ID]
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 3

- name: an opponent's die that cannot be rerolled deals nothing
  p1: {play: [A = character, Mandalorian Jetpack (on A)], pool: [Mandalorian Jetpack Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, No Room For Failure], pool: [B 3RD]}
  steps:
    - p1: resolve Mandalorian Jetpack Sp
  expect: {B: damage 0, A: damage 0, p1: {pool: 0}, next: p2}
