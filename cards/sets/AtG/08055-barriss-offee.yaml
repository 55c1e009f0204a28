- name: she follows another character's die
  p1: {play: [Barriss Offee, A = character die 1RD 2MD 1F 1Sh 1R -], pool: [Barriss Offee 1MD, A 1RD], hand: ["T = event cost 0; play: turn you.pool showing ranged to showing shield"]}
  steps:
    - p1: [play T, yes]
  expect: {p1: {pool: [Barriss Offee 1Sh, A 1Sh]}}
