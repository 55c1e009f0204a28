- name: an ability pays one
  p1: {hand: [It = 09016], resources: 2, play: [A = character, X = upgrade ability (on A), Y = upgrade (on A)], replaced: true}
  steps:
    - p1: play It
  expect:
    p1: {resources: 1}

- name: on Palpatine a second copy is played, and pays at most two
  p1: {hand: [It = 09016], resources: 2, play: [A = 09002, Old = 09016 (on A), 3x X = upgrade ability (on A)], replaced: true}
  steps:
    - p1: play It
  expect:
    p1: {resources: 2, discard: []}

- name: elsewhere it stays unique
  p1: {hand: [It = 09016], resources: 2, play: [A = character, Old = 09016 (on A)]}
  steps:
    - lacks: [play It]

- name: a copy that lies facedown is not unique either
  p1: {hand: [2x Premonitions, It = 09016], play: [A = 09002, Old = 09016 (on A)], replaced: true}
  steps:
    - p1: [play Premonitions, option 1, pick It]
    - p2: pass
    - p1: [play Premonitions, option 2]
  expect: {It: on A, Old: on A}

- name: Palpatine's copy lets a second go on someone else, and only that bearer's abilities pay
  p1: {hand: [It = 09016], resources: 2, play: [A = 09002, B = character, Old = 09016 (on A), X = upgrade ability (on A), Y = upgrade ability (on A), Z = upgrade ability (on B)], replaced: true}
  steps:
    - p1: [play It, pick B]
  expect: {It: on B, Old: on A, p1: {resources: 1}}
