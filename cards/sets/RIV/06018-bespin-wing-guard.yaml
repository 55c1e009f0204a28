- name: the victim chooses
  p1: {resources: 1, play: [A = character, It = 06018]}
  p2: {hand: [E = event, F = event], play: [B = character]}
  steps:
    - p1: [use It]
    - p2: [pick F]
  expect:
    F: in discard
    It: exhausted
    p1: {resources: 0}

- name: an opponent with no hand cannot be the one
  p1: {play: [Bespin Wing Guard], resources: 1}
  p2: {}
  p3: {hand: [Dodge, Take Cover]}
  steps:
    - p1: use Bespin Wing Guard
    - p3: pick Dodge
  expect: {Bespin Wing Guard: exhausted, p1: {resources: 0}, p3: {hand: [Take Cover]}}
