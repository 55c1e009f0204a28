- name: holding the battlefield he rolls a trooper die
  luck: [1R]
  p1: {battlefield: Field = battlefield, play: [Hask = 11021, A = character trooper die 1RD 2RD 3MD 1Sh 1R -, B = character die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: use Hask
    - offers: [pick Hask die, pick A die]
    - p1: pick A die
  expect: {p1: {pool: [A 1R]}}

- name: otherwise none
  p1: {play: [Hask = 11021]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: use Hask
  expect: {p1: {pool: 0}}

- name: an exhausted trooper support's die can be rolled, not one already in the pool
  p1: {play: [Gideon Hask, Conscript Squad (exhausted)], pool: [Gideon Hask 1R], battlefield: Mos Espa Arena}
  luck: [1Dr]
  steps:
    - p1: use Gideon Hask
  expect: {p1: {pool: [Gideon Hask 1R, Conscript Squad 1Dr]}}
