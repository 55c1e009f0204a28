- name: mills every opponent of the claimer
  p2: {battlefield: Command Center, deck: [A = event cost 1, B = event cost 2, C = event cost 3]}
  p3: {deck: [Filler]}
  steps:
    - p1: [claim, ability Command Center]
  expect:
    p1: {deck: 10}
    p2: {deck: [C]}
    p3: {deck: []}

- name: the opponent does the discarding, not the claimer
  p1: {play: ["Watcher = support; after any card is discarded by you if from-deck: gain 1 resource"]}
  p2: {battlefield: Command Center}
  steps:
    - p1: [claim, ability Command Center]
  expect:
    p1: {resources: 0}
    p2: {deck: 8}

- name: an ally discards nothing
  alliances: true
  p1: {battlefield: Command Center}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [claim, ability Command Center]
  expect: {p1: {deck: 10}, p2: {deck: 10}, p3: {deck: 8}, p4: {deck: 8}}

- name: the reprint spares whoever claims it, though they did not bring it
  turn: p2
  p1: {battlefield: It = 17097}
  steps:
    - p2: [claim, ability It]
  expect: {p1: {deck: 8, discard: 2}, p2: {deck: 10}}
