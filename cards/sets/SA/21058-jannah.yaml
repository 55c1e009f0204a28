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

- name: the set-up is no part of the first round, for any tracker
  setup: true
  p1:
    play: ["21058", "Tally = support; track seen this round: any card is played; action: gain times seen resources"]
    aside: ["01008"]
  luck: [Jannah 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes", use Tally]
  expect: {p1: {resources: 1}}

- name: a weapon that she cannot afford stays aside
  p1: {play: [Jannah], aside: [Gun = villain red upgrade weapon cost 4]}
  p2: {play: [Foe = red character]}
  setup: true
  luck: [Jannah 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1]
  expect: {Gun: in aside, p1: {resources: 2}, next: p1}

- name: a weapon with Ambush gives an action before the first turn
  p1: {play: [Jannah], aside: [Rifle = 05017]}
  p2: {play: [Foe = red character]}
  setup: true
  luck: [Jannah 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes"]
  expect: {Rifle: on Jannah, next: p1 extra}
