- name: every other character's dice go blank and hurt it
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -, It = 14038 (on A)], pool: [It Sp, A 1R, B 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 2RD, Foe 3RD, 2MD]}
  steps:
    - p1: [resolve It Sp]
  expect: {A: damage 0, B: damage 1, Foe: damage 2, p2: {pool: [Foe -, Foe -, 2MD]}}

- name: a die that cannot turn does not spare the rest
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 14038 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 2RD, Foe -]}
  steps:
    - p1: [resolve It Sp]
  expect: {Foe: damage 1}

- name: it needs a Jedi
  p1: {hand: [It = 14038], resources: 3}
  steps:
    - lacks: [play It]

- name: a die that is blank already costs nothing, and upgrade dice stay
  p1: {play: [A = character jedi, It = 14038 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], pool: [Foe -, Foe 2RD, Gun 3RD]}
  steps:
    - p1: resolve It Sp
  expect: {Foe: damage 1, p2: {pool: [Foe -, Foe -, Gun 3RD]}}
