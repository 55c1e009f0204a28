- name: launches two
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -, T = support die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03119], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick S, pick T, pick T]
  expect:
    S: exhausted
    T: exhausted

- name: the supports are activated one by one, in the order chosen
  p1: {play: [S = support die 1MD 2RD 3ID 1Sh 1R -, T = support die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03119]}
  steps:
    - p1: [play It, pick S, pick T]
    - offers: [pick S, pick T]

- name: diceless, exhausted and opposing supports are not offered
  p1: {play: [A = support die 1R - - - - -, B = support, C = support die 1R - - - - - (exhausted)], hand: [It = 03119]}
  p2: {play: [D = support die 1R - - - - -]}
  steps:
    - p1: play It
    - offers: [pick A, done]
