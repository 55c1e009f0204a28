- name: a focus mills a card
  p1: {play: [A = character die 1F - - - - -, It = 02098]}
  p2: {play: [B = character]}
  luck: [1F]
  steps:
    - p1: [activate A, "yes"]
  expect:
    p2: {deck: 9}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02098]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    next: p2

- name: an opponent's reroll of your die sets it off
  p1: {play: [A = character, It = 02098], pool: [yellow 2RD, B = yellow 1F]}
  p2: {play: [Jabba the Hutt]}
  turn: p2
  luck: [Jabba the Hutt 2Dr, 1F]
  steps:
    - p2: [activate Jabba the Hutt, yes, pick B 1F]
    - p1: yes
  expect: {It: exhausted, p2: {deck: 9}}
