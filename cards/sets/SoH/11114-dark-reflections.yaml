- name: other dice copy the first
  p1: {hand: [It = 11114], resources: 2, pool: [2RD, 3MD], play: [A = character]}
  p2: {pool: [2Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - lacks: [side -]
    - p1: [side 1R, pick 3MD, pick 2Sh]
  expect:
    p1: {pool: [1R, 1R]}
    p2: {pool: [1R]}

- name: a side with no symbol is matched by no other
  p1: {hand: [It = 11114], resources: 2, play: [A = character, U = 02016 (on A), V = 02016 (on A)], pool: [U 1R, V 1R]}
  steps:
    - p1: [play It, pick U 1R, side +2*]
  expect: {p1: {pool: [U +2*, V 1R]}, next: p2}

- name: a modifier and a side with a cost match a plain side
  p1: {hand: [It = 11114], resources: 2, play: [A = character die 2MD 1RD 1F 1Sh 1R -, B = character die +2MD 1MD 2RD 1Sh 1R -, C = character die 2MD1 3MD 2RD 1Sh 1R -], pool: [A 1R, B 1R, C 1R]}
  steps:
    - p1: [play It, pick A 1R, side 2MD, pick B 1R, pick C 1R]
  expect: {p1: {pool: [A 2MD, B +2MD, C 2MD1]}}

- name: a raised value is the one to match
  p1: {hand: [It = 11114], resources: 2, play: [A = character die 2MD 1MD 1F 1Sh 1R -, Tonfa = 15078 (resources 2 on A)], pool: [A 1R, Tonfa -]}
  steps:
    - p1: [play It, pick A 1R, side 2MD, pick Tonfa -]
  expect: {p1: {pool: [A 2MD, Tonfa 2MD]}}
