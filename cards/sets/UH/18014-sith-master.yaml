- name: it goes on a Sith and may remove a blank
  p1: {play: [A = character sith, B = character], hand: [Sith Master], resources: 3}
  p2: {pool: ["-", 1R]}
  steps:
    - p1: [play Sith Master, "yes"]
  expect: {Sith Master: on A, p2: {pool: [1R]}}

- name: it rolls a die of its host or of an upgrade there
  p1: {play: [A = character die 1MD 2MD 3MD 1Sh 1R -, B = character die 1MD 2MD 3MD 1Sh 1R -, Sith Master (on A), Saber = upgrade die 1MD 2MD 3MD 1Sh 1R - (on A)]}
  luck: [3MD]
  steps:
    - p1: use Sith Master
    - offers: [pick A die, pick Saber die]
    - p1: pick Saber die
  expect: {p1: {pool: [Saber 3MD]}}

- name: a die in the pool and a downgrade's die are not rolled
  p1: {play: [A = character sith die 1MD 1R 1R 1R 1R 1R, It = 18014 (on A)], pool: [A 1MD]}
  p2: {play: [F = character, D = downgrade die 3MD 1R 1R 1R 1R 1R (on A)]}
  steps:
    - p1: use It
  expect:
    p1: {pool: [A 1MD]}
    p2: {pool: []}
