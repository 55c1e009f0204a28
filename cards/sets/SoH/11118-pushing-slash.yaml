- name: activates and resolves
  p1: {hand: [It = 11118], resources: 1, play: [A = character, X = blue character die 1MD 2RD 3ID 1Sh 1R -], pool: [2R]}
  p2: {play: [B = character]}
  luck: [X 1R]
  steps:
    - p1: [play It, "yes"]
  expect:
    p1: {resources: 1, pool: [2R]}
    next: p2

- name: the mastery also turns a die
  p1: {hand: [It = 11118], resources: 1, play: [A = character, X = blue character, N = 11122 (on X)]}
  p2: {play: [B = character]}
  luck: [N 1R]
  steps:
    - p1: [play It, "no", "yes", side 2MD]
  expect:
    p1: {pool: [N 2MD]}

- name: the character's die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  p1: {hand: [It = 11118], resources: 1, play: [X = blue character die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {pool: [X 1R]}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {resources: 1}, p2: {pool: 0}}

- name: the mastery turns a die though none was resolved
  luck: [2MD]
  p1: {play: [A = blue character die 1MD 2MD 1Sh 1R 1F -, Niman Mastery (on A)], pool: [Niman Mastery 1R], hand: [It = 11118], resources: 1}
  steps:
    - p1: [play It, "no", "yes", pick A 2MD, side 1F]
  expect: {A: exhausted, p1: {pool: [A 1F, Niman Mastery 1R]}}
