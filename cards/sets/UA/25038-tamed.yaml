- name: it goes on a creature, whose die then rerolls another
  luck: [1Sh]
  p1: {play: [Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, Jet = support], hand: [Tamed], pool: [Cat 1R]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Tamed
    - p2: pass
    - p1: [resolve Cat 1R, yes]
  expect: {Tamed: exhausted on Cat, p2: {pool: [1Sh]}}

- name: renewed, it is set aside when it leaves play
  p1: {play: [Cat = support creature], discard: [Tamed]}
  p2: {hand: ["Wreck = event; play: discard upgrades"]}
  steps:
    - p1: renew Tamed
    - expect: {Tamed: on Cat}
    - p2: play Wreck
  expect: {Tamed: in aside}

- name: an opponent who resolves the creature's die does not set it off
  turn: p2
  p1: {play: [Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, It = 25038 (on Cat)], pool: [Cat 1R, 2RD]}
  p2: {play: [B = red character], hand: [Sensor Placement], resources: 2}
  steps:
    - p2: play Sensor Placement
  expect: {It: ready, next: p1}
