- name: with Figrin it turns your die to a resource
  p1: {play: [The Modal Nodes, 21102], pool: [2RD]}
  p2: {pool: [3RD]}
  steps:
    - p1: use The Modal Nodes
  expect:
    p1: {pool: [1R]}

- name: alone it only charms
  luck: [1F]
  p1: {play: [The Modal Nodes]}
  steps:
    - p1: [activate The Modal Nodes, yes, pick Pawn2]
    - p2: pass
    - p1: use The Modal Nodes
  expect:
    Pawn2: charm 1
    p1: {pool: [The Modal Nodes 1F]}

- name: an opponent's Figrin is not spotted
  p1: {play: [Nodes = 21111], pool: [2RD]}
  p2: {play: [21102]}
  steps:
    - p1: use Nodes
  expect: {p1: {pool: [2RD]}, next: p2}
