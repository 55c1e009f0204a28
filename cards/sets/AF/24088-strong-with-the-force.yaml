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

- name: only a die that was rerolled can be resolved
  p1: {play: [A = blue character die 1RD 2RD 3RD 1Sh 1R -, Force = 24088 (on A), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [A 3RD, Force 1R, Gun 3RD]}
  luck: ["Gun -"]
  steps:
    - p1: use Force
    - lacks: [pick A 3RD]
    - p1: pick Gun 3RD
  expect: {next: p2, p1: {pool: 3}}
