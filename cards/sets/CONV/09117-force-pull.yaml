- name: their character rolls and you resolve its die
  p1: {play: [A = blue character, It = 09117 (on A)], pool: [It Sp]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = character (exhausted)]}
  luck: [1R]
  steps:
    - p1: [resolve It Sp, yes]
  expect:
    F: exhausted
    p1: {resources: 1}
    p2: {pool: []}

- name: it needs a blue host
  p1: {hand: [It = 09117], resources: 2}
  steps:
    - lacks: [play It]

- name: an opponent with no ready character is no way out
  p1: {play: [A = blue character, It = 09117 (on A)], pool: [It Sp]}
  p2: {play: [G = character (exhausted)]}
  p3: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [1R]
  steps:
    - p1: [resolve It Sp, "yes"]
  expect: {F: exhausted, p1: {resources: 1}}

- name: a character die that was in the pool already can be resolved, an upgrade's cannot
  p1: {play: [A = blue character, Force Pull (on A)], pool: [Force Pull Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 2R -, U = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [B 2R]}
  luck: [U 1R]
  steps:
    - p1: [resolve Force Pull Sp, yes]
  expect: {B: exhausted, p1: {resources: 2}, p2: {pool: [U 1R], resources: 0}}
