- name: she pays for each die just rolled, upgrades included, once a round
  source: its clarification
  p1: {play: [Ahsoka Tano (elite), Axe = upgrade die 1MD - - - - - (on Ahsoka Tano)], pool: [Ahsoka Tano 1R], resources: 5}
  steps:
    - p1: [activate Ahsoka Tano, yes]
    - expect: {Ahsoka Tano: ready, p1: {resources: 3}}
    - p2: pass
    - p1: activate Ahsoka Tano
  expect:
    Ahsoka Tano: exhausted
    next: p2

- name: short of resources she stays exhausted
  p1: {play: [Ahsoka Tano (elite)], resources: 1}
  steps:
    - p1: activate Ahsoka Tano
  expect:
    Ahsoka Tano: exhausted
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 03031], resources: 2}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}
