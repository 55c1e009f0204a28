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
