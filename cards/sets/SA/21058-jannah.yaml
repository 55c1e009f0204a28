- name: she starts with a cheaper enemy weapon
  p1: {play: [Jannah], aside: [Gun = villain red upgrade weapon cost 3, Axe = hero red upgrade weapon]}
  p2: {play: [Foe = red character]}
  setup: true
  luck: [Jannah 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes"]
  expect: {Gun: on Jannah, p1: {resources: 0}}
