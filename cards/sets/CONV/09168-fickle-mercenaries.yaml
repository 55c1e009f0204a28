- name: the opponent can buy it, which takes its die from the pool and leaves it exhausted
  turn: p2
  p1: {play: [Fickle Mercenaries (exhausted)], pool: [Fickle Mercenaries 2RD], resources: 1}
  p2: {resources: 3}
  steps:
    - p2: use Fickle Mercenaries
    - lacks: [use Fickle Mercenaries]
  expect:
    Fickle Mercenaries: controller p2 exhausted
    p1: {pool: [], resources: 1}
    p2: {pool: [], resources: 1}

- name: its new controller rolls it, and its owner can buy it back
  turn: p2
  p1: {play: [Fickle Mercenaries], resources: 2}
  p2: {resources: 2}
  steps:
    - p2: use Fickle Mercenaries
    - lacks: [activate Fickle Mercenaries]
    - p1: pass
    - p2: activate Fickle Mercenaries
    - expect: {p2: {pool: 1}, p1: {pool: 0}}
    - p1: use Fickle Mercenaries
  expect:
    Fickle Mercenaries: controller p1
    p2: {pool: 0}
    p1: {resources: 0}

- name: when discarded it goes to its owner's pile
  p1: {play: [Fickle Mercenaries (owner p2)], hand: ["Raze = event cost 0; play: discard supports"]}
  steps:
    - p1: play Raze
  expect:
    p2: {discard: [Fickle Mercenaries]}

- name: the buyer pays, so the controller's resources do not help
  p1: {play: [It = 09168], resources: 5}
  p2: {resources: 1}
  turn: p2
  steps:
    - lacks: [use It]
