- name: two resources add a Snowtrooper in the first round only
  setup: true
  p1: {play: [Veers = 15013]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes"]
    - expect: {Snowtrooper: in play ready, p1: {resources: 0}}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {round: 2, next: p1, p1: {resources: 2}}

- name: the power action takes the battlefield
  p1: {play: [Veers = 15013]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: use Veers
  expect: {battlefield: p1, p1: {claimed: false}}

- name: the reprint takes a claimed battlefield, once a round, without its claim
  p1: {play: [Veers = 20237]}
  p2: {battlefield: "Field = battlefield; claim: gain 1 resources", claimed: true}
  steps:
    - p1: use Veers
    - expect: {battlefield: p1, p1: {resources: 0}}
    - lacks: [use Veers, claim]
