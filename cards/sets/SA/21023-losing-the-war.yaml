- name: three health left loses
  p1: {play: [Major = red character, Losing The War]}
  p2: {play: [Foe = red character (damage 9), Monk = blue character (damage 8 shields 2)]}
  steps:
    - p1: use Losing The War
  expect: {winner: p1}

- name: four is enough
  p1: {play: [Major = red character, Losing The War]}
  p2: {play: [Foe = red character (damage 8), Monk = blue character (damage 8)]}
  steps:
    - lacks: [use Losing The War]
