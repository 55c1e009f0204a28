- name: on Sabine it gives an action
  p1: {play: [Sabine Wren = character], hand: [Sabine's Lightsaber], resources: 3}
  steps:
    - p1: play Sabine's Lightsaber
  expect: {next: p1 extra}

- name: on another it does not
  p1: {hand: [Sabine's Lightsaber], resources: 3}
  steps:
    - p1: play Sabine's Lightsaber
  expect: {next: p2}

- name: the host's ranged damage can take a melee modifier
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -, Sabine's Lightsaber (on Hero)], pool: [Hero 2RD, Sabine's Lightsaber +3MD, 1RD]}
  steps:
    - lacks: [resolve 1RD as melee]
    - p1: [resolve Hero 2RD as melee, pick Sabine's Lightsaber +3MD, pick Pawn2]
  expect: {Pawn2: damage 5}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Sabine's Lightsaber (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Sabine's Lightsaber: on Ally}

- name: a support that carries it has no character die
  p1: {play: [S = 22078, It = 24080 (on S)], pool: [S 3RD1], resources: 1}
  steps:
    - has: [resolve S 3RD1]
    - lacks: [resolve S 3RD1 as melee]

- name: the host's ranged modifier can join a melee die
  p1: {play: [A = character die 1MD +2RD 3ID 1Sh 1R -, It = 24080 (on A)], pool: [It 2MD, A +2RD]}
  steps:
    - p1: [resolve It 2MD, pick A +2RD, pick Pawn2]
  expect: {Pawn2: damage 4}
