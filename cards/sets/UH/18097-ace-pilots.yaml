- name: a unique vehicle gains a second die
  p1: {play: [Major = red character, Ace Pilots, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Ship = unique support vehicle cost 2 die 1MD 2RD 1Sh 1R 3ID -, Barge = unique support vehicle cost 4 die 1MD 2RD 1Sh 1R 3ID -], resources: 3}
  steps:
    - p1: use Ace Pilots
  expect: {Ship: elite dice 2, p1: {resources: 1, aside: [Ace Pilots]}}

- name: only a unique vehicle that you can pay for, either player's
  p1: {play: [It = 18097, A = unique support vehicle cost 2 die 1RD 2RD 3RD 1Sh 1R -, B = support vehicle cost 1 die 1RD 2RD 3RD 1Sh 1R -, C = unique support vehicle cost 4 die 1RD 2RD 3RD 1Sh 1R -], resources: 3}
  p2: {play: [D = unique support vehicle cost 3 die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: use It
    - offers: [pick A, pick D]
    - p1: pick A
  expect: {A: elite dice 2, It: in aside, p1: {resources: 1}}
