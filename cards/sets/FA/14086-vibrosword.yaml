- name: a yellow host pays three
  p1: {play: [A = yellow character, B = red character], hand: [It = 14086], resources: 3}
  steps:
    - p1: [play It]
  expect: {It: Redeploy on A, p1: {resources: 0}}

- name: a unique elite host adds two
  p1: {play: [A = unique character die 1RD 2RD 3RD 1Sh 1R - (elite), It = 14086 (on A)], pool: [It 1MD]}
  steps:
    - p1: [resolve It 1MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a plain host adds nothing
  p1: {play: [A = character, It = 14086 (on A)], pool: [It 1MD]}
  steps:
    - p1: [resolve It 1MD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a yellow support that takes weapons as a character pays three too
  p1: {play: [A = red character, Fighter = 22078], hand: [It = 14086], resources: 4}
  steps:
    - p1: [play It, pick Fighter]
  expect: {It: on Fighter, p1: {resources: 1}}

- name: its modifier grows too
  p1: {play: [A = unique character, It = 14086 (on A)], pool: [1MD, It +3MD1], resources: 1}
  steps:
    - p1: [resolve 1MD, pick It +3MD1, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {resources: 0}}
