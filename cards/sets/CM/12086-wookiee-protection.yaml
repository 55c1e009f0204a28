- name: a Wookiee guards and draws
  p1: {play: [A = character wookiee, B = character, Protection = 12086]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD, "yes"]
  expect: {A: damage 2, B: not Guardian, Protection: exhausted, p1: {hand: 1}}

- name: a support's Guardian counts
  luck: [Guard -]
  p1: {play: [A = character, Guard = 25011, It = 12086]}
  p2: {pool: [1RD]}
  steps:
    - p1: [activate Guard, pick 1RD, "yes"]
  expect: {p1: {hand: 1}, p2: {pool: []}}

- name: an opponent's Guardian draws nothing
  turn: p2
  p1: {play: [It = 12086], pool: [2MD]}
  p2: {play: [B = character; Guardian]}
  steps:
    - p2: [activate B, pick 2MD]
  expect: {It: ready, p1: {hand: 0, pool: []}, next: p1}

- name: a die that leaves with Redeploy draws nothing
  p1: {play: [It = 12086, A = character (damage 9), B = character, Saber = 07067 (on A)], pool: [Saber 1R, 2MD]}
  steps:
    - p1: [resolve 2MD, pick A, "yes"]
  expect: {It: ready, Saber: on B, next: p2}
