- name: after a reroll an ability removes a die within its cost
  p1: {play: [A = character, Push = blue upgrade ability cost 2 (on A), Aim = red upgrade ability cost 3 (on A)], hand: [Advantage = 23089]}
  p2: {pool: [3RD, 2F], hand: [Junk = event]}
  turn: p2
  luck: [1R]
  steps:
    - p2: [reroll with Junk, pick 2F]
    - p1: play Advantage
  expect: {Push: exhausted, p2: {pool: [3RD]}}

- name: a first roll is no reroll
  p1: {hand: [Advantage = 23089]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate B
    - lacks: [play Advantage]
