- name: only a character die goes
  p1: {play: [A = yellow character, It = 09051 (on A)], pool: [It Sp]}
  p2: {pool: [character 1MD, support 2MD]}
  steps:
    - p1: resolve It Sp
  expect:
    p2: {pool: [2MD]}

- name: it needs a yellow host
  p1: {hand: [It = 09051], resources: 1}
  steps:
    - lacks: [play It]

- name: its player's own character die goes if it is the only one
  p1: {play: [A = yellow character die 1RD 2RD 3RD 1Sh 1R -, It = 09051 (on A)], pool: [It Sp, A 1R]}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: []}, p2: {pool: 1}}
