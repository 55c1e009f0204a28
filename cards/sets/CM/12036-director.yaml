- name: a resolved red resource die comes back
  p1: {play: [A = red character die 1RD 2RD 3RD 1Sh 1R -, It = 12036 (on A)], pool: [A 1R]}
  luck: [3RD]
  steps:
    - p1: [resolve A 1R, "yes"]
  expect: {It: exhausted, p1: {resources: 1, pool: [A 3RD]}}

- name: so does one that you remove
  p1: {play: [A = red character die 1RD 2RD 3RD 1Sh 1R -, It = 12036 (on A)], pool: [A 1R], hand: ["Sweep = event; play: remove dice"]}
  steps:
    - p1: [play Sweep, "yes"]
  expect: {p1: {pool: 1}}

- name: a blue one does not
  p1: {play: [A = blue character die 1RD 2RD 3RD 1Sh 1R -, It = 12036 (on A)], pool: [A 1R]}
  steps:
    - p1: [resolve A 1R]
  expect: {next: p2}

- name: it needs a leader
  p1: {hand: [It = 12036], resources: 1}
  steps:
    - lacks: [play It]

- name: a modifier without a symbol shows no resource
  p1: {play: [A = character leader, It = 12036 (on A), Walker = 11134], pool: [trooper character 1R, "Walker +2*"]}
  steps:
    - p1: [resolve 1R, "pick Walker +2*"]
  expect: {p1: {resources: 3, pool: []}, next: p2}

- name: an opponent's removal does not bring the die back
  p1: {hand: ["Zap = event cost 0; play: remove dice"]}
  p2: {play: [F = red character leader die 1R 1MD 1MD 1MD 1MD 1MD, It = 12036 (on F)], pool: [F 1R]}
  steps:
    - p1: play Zap
  expect:
    It: ready
    next: p2

- name: a resource modifier comes back
  p1: {play: [A = red character leader die +1R 1MD 1MD 1MD 1MD 1MD, It = 12036 (on A)], pool: [1R, A +1R]}
  steps:
    - p1: [resolve 1R, pick A +1R, yes]
  expect:
    p1: {pool: 1}

- name: a die that has gone back to the set-aside zone stays there
  p1: {play: [A = red character leader, It = 12036 (on A)], hand: ["Z = event cost 0; play: roll a die of card 01002"]}
  p2: {claimed: true}
  luck: [1R]
  steps:
    - p1: [play Z, resolve First Order Stormtrooper 1R, yes]
  expect:
    p1: {pool: 0}

- name: an opponent's red die that you resolve as your own is rolled into your pool
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [A = red character leader, It = 12036 (on A)], hand: [Commandeer], resources: 2}
  p2: {play: [Jet = red support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Jet 1R]}
  luck: [3RD]
  steps:
    - p1: [play Commandeer, "yes"]
  expect: {It: exhausted, p1: {resources: 1, pool: [Jet 3RD]}, p2: {pool: []}}

- name: an opponent's die that you merely remove is not yours
  p1: {play: [A = red character leader, It = 12036 (on A)], hand: ["Sweep = event; play: remove dice"]}
  p2: {play: [Jet = red support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Jet 1R]}
  steps:
    - p1: play Sweep
  expect: {It: ready, next: p2}
