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
