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

- name: a use that waits in the queue does nothing if they have healed meanwhile
  script: |
    card X1 "Delay"
      event
      cost 0
      play:
        use the action of you.cards plot
        heal 1 from opponents.characters
  p1: {play: [It = 21023], hand: [Delay]}
  p2: {play: [Foe = character (damage 7)]}
  steps:
    - p1: play Delay
  expect: {Foe: damage 6, It: in play, next: p2}

- name: every opponent's health is added up
  p1: {play: [Plan = 21023]}
  p2: {play: [A = character (damage 8)]}
  p3: {play: [B = character (damage 8)]}
  steps:
    - lacks: [use Plan]
