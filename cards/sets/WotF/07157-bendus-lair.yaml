- name: its controller rolls its die once a round, and can resolve it
  p1: {battlefield: "Bendu's Lair"}
  luck: [1R]
  steps:
    - lacks: [activate Bendu's Lair]
    - p1: use Bendu's Lair
    - lacks: [use Bendu's Lair]
    - p2: pass
    - p1: resolve Bendu's Lair 1R
    - p2: pass
    - lacks: [use Bendu's Lair]
  expect:
    p1: {resources: 1, pool: []}

- name: the die is removed when the opponent takes the battlefield
  turn: p2
  p1: {battlefield: "Bendu's Lair", pool: ["Bendu's Lair 2ID", 1R]}
  steps:
    - p2: claim
  expect:
    p1: {pool: [1R]}
    p2: {pool: []}
    battlefield: p2

- name: claiming what you already control leaves the die
  p1: {battlefield: "Bendu's Lair", pool: ["Bendu's Lair 2ID"]}
  steps:
    - p1: claim
  expect:
    p1: {pool: ["Bendu's Lair 2ID"]}

- name: its new controller rolls it in the next round
  turn: p2
  p1: {battlefield: "Bendu's Lair"}
  luck: [2Sh]
  steps:
    - p2: claim
    - p1: pass
    - p2: use Bendu's Lair
  expect:
    p2: {pool: ["Bendu's Lair 2Sh"]}
    p1: {pool: []}

- name: in Alliances its die can be rolled while it is set aside
  alliances: true
  p1: {battlefield: Hill = battlefield, aside: ["Bendu's Lair"]}
  luck: [2Sh]
  steps:
    - p1: [claim, ability Bendu's Lair]
  expect:
    p1: {pool: 1}

- name: a die that is already in the pool is not rolled again
  p1: {battlefield: It = 07157, pool: [It 2Sh]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 2Sh]}}
