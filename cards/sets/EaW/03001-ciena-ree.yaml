- name: two resources ready a vehicle, once a round
  source: its erratum
  p1: {play: [Ciena Ree, Jet = support vehicle (exhausted), Hut = support (exhausted)], resources: 4}
  p2: {play: [P = character, Bus = support vehicle (exhausted)]}
  steps:
    - p1: use Ciena Ree
    - offers: [pick Jet, pick Bus]
    - p1: pick Jet
    - expect: {Jet: ready, p1: {resources: 2}}
    - p2: pass
    - lacks: [use Ciena Ree]

- name: one resource readies nothing
  p1: {play: [Ciena Ree, Jet = support vehicle (exhausted)], resources: 1}
  steps:
    - p1: use Ciena Ree
  expect:
    Jet: exhausted
    p1: {resources: 1}
