- name: a team of one subtype heals
  p1: {play: [A = character wookiee (damage 3), B = character wookiee scoundrel, It = 15060]}
  steps:
    - p1: [use It, pick A]
  expect: {A: damage 1, It: exhausted}

- name: a defeated outsider spoils it
  p1: {play: [A = red character wookiee (damage 3), It = 15060], defeated: [B = red character spy]}
  steps:
    - lacks: [use It]

- name: a lone character with no subtype shares none
  p1: {play: [A = character (damage 3), It = 15060]}
  steps:
    - lacks: [use It]
