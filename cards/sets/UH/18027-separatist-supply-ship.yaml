- name: a red support with a die returns for one less
  p1:
    play: [Ship = 18027]
    discard: [A = red support cost 2 die 1RD 2RD 3RD 1Sh 1R -, B = red support cost 1, C = blue support cost 1 die 1RD 2RD 3RD 1Sh 1R -]
    resources: 1
  steps:
    - p1: use Ship
  expect: {A: in play, Ship: exhausted, p1: {resources: 0}}

- name: a diceless support and an opponent's are left out
  p1: {play: [Separatist Supply Ship], resources: 1, discard: [Hut = red support cost 1, Tank = red support cost 2 die 1RD 2RD 3RD 1Sh 1R -, Hulk = red support cost 3 die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {discard: [Jet = red support cost 1 die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: use Separatist Supply Ship
  expect: {Tank: in play, p1: {resources: 0}, next: p2}
