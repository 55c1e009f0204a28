- name: blue abilities are barred
  p1: {play: [Guardian Of The Whills], hand: [A = blue upgrade ability cost 0, B = red upgrade ability cost 0, C = blue upgrade weapon cost 0]}
  steps:
    - lacks: [play A]
    - has: [play B, play C]

- name: he guards
  p1: {play: [Guardian Of The Whills]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Guardian Of The Whills, pick 2RD]
  expect: {Guardian Of The Whills: damage 2, p2: {pool: 0}}

- name: other abilities and other blue upgrades are welcome, and a mate takes the blue ability
  p1: {play: [Monk = 16040, Mate = blue character], hand: [Push = blue upgrade ability cost 0, Drill = red upgrade ability cost 0, Saber = blue upgrade weapon cost 0]}
  steps:
    - p1: [play Drill, pick Monk]
    - p2: pass
    - p1: [play Saber, pick Monk, done]
    - p2: pass
    - p1: play Push
  expect: {Drill: on Monk, Saber: on Monk, Push: on Mate}
