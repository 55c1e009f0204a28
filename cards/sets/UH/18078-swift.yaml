- name: two more actions, neither resolving dice
  p1: {play: [Major = red character, Monk = blue character], hand: [Swift], pool: [1R]}
  steps:
    - p1: play Swift
    - lacks: [resolve 1R]
    - p1: activate Major
    - lacks: [resolve 1R]
    - p1: activate Monk
    - p2: pass
    - has: [resolve 1R]
