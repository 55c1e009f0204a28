- name: a unique vehicle gains a second die
  p1: {play: [Major = red character, Ace Pilots, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Ship = unique support vehicle cost 2 die 1MD 2RD 1Sh 1R 3ID -, Barge = unique support vehicle cost 4 die 1MD 2RD 1Sh 1R 3ID -], resources: 3}
  steps:
    - p1: use Ace Pilots
  expect: {Ship: elite dice 2, p1: {resources: 1, aside: [Ace Pilots]}}
