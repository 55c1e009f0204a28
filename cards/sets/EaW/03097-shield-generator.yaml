- name: takes the blow
  p1: {play: [A = character, S = support cost 0, It = 03097]}
  p2: {hand: [Rend], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [play Rend]
    - p1: [yes]
  expect:
    S: in play
    It: in discard

- name: it can stand in for itself, so that the opponent's effect does not resolve in full
  script: |
    card T1 "Raid"
      event
      cost 0
      play:
        discard one of supports
        then gain 1 resource
  p1: {hand: [Raid]}
  p2: {play: [It = 03097]}
  steps:
    - p1: play Raid
    - p2: yes
  expect: {It: in discard, p1: {resources: 0}}
