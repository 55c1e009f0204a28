- name: the host's upgrade dice reroll, and one resolves for one more
  luck: [3ID]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -, Strong With The Force (on Hero), Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Hero)], pool: [Hero 1R, Strong With The Force 1F, Gun 1R]}
  steps:
    - p1: use Strong With The Force
    - offers: [pick Strong With The Force 1F, pick Gun 1R, done]
    - p1: [pick Gun 1R, yes]
  expect: {Pawn2: damage 4, Strong With The Force: exhausted}

- name: it needs a blue host
  p1: {play: [Hero = blue character, Ally = red character], hand: [Strong With The Force], resources: 5}
  steps:
    - p1: play Strong With The Force
  expect: {Strong With The Force: on Hero}
