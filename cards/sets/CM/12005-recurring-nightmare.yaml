- name: its die can only hit its host
  p1: {play: [Recurring Nightmare (on B)], pool: [Recurring Nightmare 2MD, 1MD]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve Recurring Nightmare 2MD, resolve 1MD, pick C]
  expect: {B: damage 2, C: damage 1}


- name: an effect cannot aim it at another character
  p1: {play: [Recurring Nightmare (on A)], pool: [Recurring Nightmare 2MD], hand: [Hunt Them Down], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: play Hunt Them Down
  expect: {A: damage 2, B: damage 0}

- name: the reprint's die takes a modifier against its host
  p1: {play: [It = 20270 (on B)], pool: [It 2MD, +1MD]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve It 2MD, pick +1MD]
  expect: {B: damage 3}

- name: as a modifier's base it still hits only its host
  p1: {play: [A = character, It = 12005 (on V)], pool: [It 3MD1, +2MD], resources: 1}
  p2: {play: [V = character, W = character]}
  steps:
    - p1: [resolve It 3MD1, pick +2MD]
  expect: {V: damage 5, p1: {resources: 0}}
