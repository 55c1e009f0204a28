- name: it draws
  p1: {play: [Major = red character, R5-D4]}
  steps:
    - p1: [use R5-D4, option 1]
  expect: {R5-D4: exhausted damage 1, p1: {hand: 1}}

- name: its last use turns a die to a one
  p1: {play: [Major = red character, R5-D4 (damage 2)]}
  p2: {play: [Foe = red character die 1MD 2RD 1Sh 1R 3ID -], pool: [Foe 3ID]}
  steps:
    - p1: [use R5-D4, option 2]
    - offers: [side 1MD, side 1Sh, side 1R]
    - p1: side 1R
  expect: {R5-D4: in discard}

- name: it can turn an opposing die
  p1: {play: [21068]}
  p2: {pool: [3MD]}
  steps:
    - p1: [use R5-D4, option 2, side 1R]
  expect: {R5-D4: exhausted damage 1, p2: {pool: [1R]}}
