- name: playing a card of odd cost rerolls a die
  p1: {play: [Nightsister Acolyte], hand: [A = support cost 1, B = support cost 3, C = support cost 0, D = support cost 2], resources: 3}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD]}
  luck: ["-"]
  steps:
    - p1: use Nightsister Acolyte
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: in play, p1: {resources: 2}, p2: {pool: [Foe -]}}

- name: she rerolls nothing without a card that she can pay for
  p1: {play: [It = 18003], hand: [A = support cost 3], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - lacks: [use It]
