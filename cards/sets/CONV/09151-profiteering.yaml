- name: a scoundrel die that rolls a resource may resolve
  p1: {play: [Profiteering, A = scoundrel character die 1RD 2MD 1F 1Sh 1R -, Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on A)]}
  luck: [A 1R, Gun 1R]
  steps:
    - p1: [activate A, yes]
  expect: {p1: {resources: 1, pool: [Gun 1R]}}

- name: other symbols do not
  p1: {play: [Profiteering, A = scoundrel character die 1RD 2MD 1F 1Sh 1R -]}
  luck: [2MD]
  steps:
    - p1: activate A
  expect: {next: p2}

- name: it resolves on whatever side it has since been rerolled to
  source: Rules Reference, FAQ on Profiteering
  p1: {play: [Profiteering, A = scoundrel character die 1RD 2MD 1F 1Sh 1R -], hand: [Grand Entrance], resources: 1}
  luck: [1R, 2MD]
  steps:
    - p1: [play Grand Entrance, pick A 1R, done, yes, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a reroll by an opponent counts
  turn: p2
  luck: [A 1R]
  p1: {play: [A = scoundrel character die 1RD 2RD 3MD 1Sh 1R -, Profiteering], pool: [A 3MD]}
  p2: {battlefield: Landing Dock}
  steps:
    - p2: use Landing Dock
    - p1: "yes"
  expect: {p1: {resources: 1, pool: 0}}
