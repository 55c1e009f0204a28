- name: readying a foe pays
  p1: {hand: [Reciprocate = 12097]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: play Reciprocate
  expect: {Foe: ready, p1: {resources: 1}}

- name: nobody to ready, no pay
  p1: {hand: [Reciprocate = 12097]}
  steps:
    - p1: play Reciprocate
  expect: {p1: {resources: 0}}

- name: an ally's character is not readied, nor a foe's that is ready
  alliances: true
  p1: {hand: [It = 12097]}
  p2: {play: [Pal = character (exhausted)]}
  p4: {play: [Foe = character (exhausted)]}
  steps:
    - p1: play It
  expect: {Pal: exhausted, Foe: ready, p1: {resources: 1}}
