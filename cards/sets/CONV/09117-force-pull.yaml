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
